/** A fault in what a person supplied (a file, a setting, a name). Its message is shown to them as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}
