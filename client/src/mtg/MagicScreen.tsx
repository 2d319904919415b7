export default function MagicScreen(): null {
  return null;
}
