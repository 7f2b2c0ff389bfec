// talisman ships no types.
declare module "talisman/phonetics/*" {
  export default function encode(word: string): string;
}
