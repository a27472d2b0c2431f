/** One algorithm of seedrandom, which loads faster than the whole package and has no types of its own. */
declare module "seedrandom/lib/alea.js" {
  export default function alea(seed: string): () => number;
}
