// zod reads this when it loads. Otherwise it tries `eval`, which the Content-Security-Policy reports as a violation.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
