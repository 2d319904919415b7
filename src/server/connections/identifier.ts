import { z } from "zod";

/** An id or a token from a client. Colyseus looks them up in plain objects, where `constructor` would find something. */
export const Identifier = z
  .string()
  .min(1)
  .max(100)
  .refine((text) => !(text in Object.prototype), "is not valid");
