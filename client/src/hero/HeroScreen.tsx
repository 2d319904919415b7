export default function HeroScreen(): null {
  return null;
}
