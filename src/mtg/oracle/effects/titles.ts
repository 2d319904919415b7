export const MONARCH = "The Monarch";
