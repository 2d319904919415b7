import type { z } from "zod";
import { describeIssues } from "../../schema/common.ts";
import type { Result } from "../shared/result.ts";

/** A refusal on its way to a client, from a route or a room. Any other error reaches it only as `internal_error`. */
export class Refused extends Error {
  override readonly name = "Refused";

  constructor(
    readonly code: string,
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export function internalError(): Refused {
  return new Refused("internal_error", "Something went wrong on the server. Try again.", 500);
}

export function storageUnavailable(): Refused {
  return new Refused("storage_unavailable", "The server cannot save right now. Try again in a moment.", 503);
}

export function valueOf<Value>(result: Result<Value>, status?: number): Value {
  if (result.ok) return result.value;
  throw new Refused(result.code, result.message, status);
}

export function parseOrRefuse<Shape extends z.ZodType>(shape: Shape, input: unknown, code: string): z.output<Shape> {
  const parsed = shape.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Refused(code, describeIssues(parsed.error));
}
