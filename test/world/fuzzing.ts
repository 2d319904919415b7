import fc from "fast-check";

/** `npm run fuzz` does a hundred times the runs. FUZZ_SCALE and FUZZ_SEED change that, and a failure prints its seed. */
export function fuzzRuns(runs) {
  const scale = Number(process.env.FUZZ_SCALE ?? (process.env.npm_lifecycle_event === "fuzz" ? 100 : 1));
  return { numRuns: runs * scale, seed: Number(process.env.FUZZ_SEED ?? 1) };
}

/** Copies of some bytes, with a few stretches cut out or replaced. */
export function mutationsOf(original) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 }));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((bytes, [pick, cut, added]) => {
      const at = pick % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    }, original),
  );
}
