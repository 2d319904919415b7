const EVERY_MS = 2;

/**
 * Times the gaps between the turns of a timer, and gives a function that takes the longest so far. A gap counts for no
 * more than the CPU time that the process used in it, so that waiting behind other processes is left out.
 */
export function watchStalls(): () => number {
  let [at, usage, longest] = [performance.now(), process.cpuUsage(), 0];
  const turn = (): void => {
    const { user, system } = process.cpuUsage(usage);
    longest = Math.max(longest, Math.min(performance.now() - at, (user + system) / 1000));
    [at, usage] = [performance.now(), process.cpuUsage()];
  };
  setInterval(turn, EVERY_MS).unref();
  return () => {
    turn();
    const taken = longest;
    longest = 0;
    return taken;
  };
}
