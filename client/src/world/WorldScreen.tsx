export default function WorldScreen(): null {
  return null;
}
