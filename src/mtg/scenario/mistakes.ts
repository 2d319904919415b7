/** The scenario did not go as it says, or says something that cannot be understood. */
export class Mismatch extends Error {}

/** The rules do not allow a play. Only this satisfies an `illegal` step. */
export class IllegalPlay extends Mismatch {}
