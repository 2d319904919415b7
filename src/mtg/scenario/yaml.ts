import { Composer, type CST, Lexer, LineCounter, Parser } from "yaml";
import { InputError } from "../../shared/input-error.ts";

const MOST_DEPTH = 32;
const MOST_ITEMS = 2000;

/** The library recurses on nesting and compares every pair of keys, so both are bounded before it builds anything. */
function tokensOf(text: string, lines: LineCounter): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    const open = parser.stack.at(-1);
    if (parser.stack.length > MOST_DEPTH) throw new InputError(`The file nests more than ${MOST_DEPTH} deep.`);
    if (open && "items" in open && open.items.length > MOST_ITEMS) {
      throw new InputError(`The file has a list or map of over ${MOST_ITEMS} items.`);
    }
  }
  return [...tokens, ...parser.end()];
}

export function parseYaml(text: string): unknown {
  const lines = new LineCounter();
  const [document, another] = new Composer({ logLevel: "error" }).compose(tokensOf(text, lines));
  const [error] = document?.errors ?? [];
  if (error) throw new InputError(`Line ${lines.linePos(error.pos[0]).line} is not valid YAML: ${error.message}`);
  if (another) throw new InputError('The file has several YAML documents. List the scenarios under "scenarios".');
  try {
    return document?.toJS();
  } catch (aliasError) {
    if (!(aliasError instanceof ReferenceError)) throw aliasError;
    throw new InputError(`The file is not valid YAML: ${aliasError.message}`);
  }
}
