// The few sentences that the page says when no engine can. They come from locales/ too, at build time.
import { assets } from "./assets";

/** In the language of the page. xgettext finds the English by this name, so give it a literal. */
export function say(english: string): string {
  return assets.languages[document.documentElement.lang]?.words[english] ?? english;
}
