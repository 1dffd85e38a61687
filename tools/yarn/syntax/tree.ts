// What a `.yarn` file says, as written. Names are not looked up and types are not known until `check`.

import type { Fault, FaultMaker } from '../../../runtime/faults/fault.ts';

/** Offsets into the file's text: of the first character, and of the one after the last. */
export interface Span {
  start: number;
  end: number;
}

export interface Name extends Span {
  name: string;
}

export type Value = number | string | boolean;

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
/** A word such as `and` or `gte` is stored as its symbol. `^` is exclusive or. */
export type Operator = Arithmetic | '<' | '<=' | '>' | '>=' | '==' | '!=' | '&&' | '||' | '^';

/** `-1` is a literal. A variable's name has no `$`. */
export type Expression = Span &
  (
    | { kind: 'literal'; value: Value }
    | { kind: 'variable'; name: string }
    /** `Food.Apple`, or `.Apple`. `Program.valueOf` gives its raw value. */
    | { kind: 'member'; enumName?: string; name: string }
    | { kind: 'call'; name: string; args: Expression[] }
    | { kind: 'unary'; operator: '-' | '!'; operand: Expression }
    | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }
  );

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

/** Text with `{expressions}` in it, trimmed at both ends. No string is empty, and no two are adjacent. */
export type Parts = (string | Expression)[];

/** `<<if …>>`, `<<once>>` or `<<once if …>>` after a line, or a `when` header. `when: always` has neither field. */
export interface Condition extends Span {
  once?: true;
  test?: Expression;
}

/** A line of dialogue, or the text of an option or of an item of a line group. */
export interface Line extends Span {
  kind: 'line';
  /** What stands before the first colon, if the line has a speaker. It may hold expressions. Never set for an option. */
  speaker?: Parts;
  /**
   * The rest, as markup. The escapes that markup reads are kept (`\[`, `\]`, `\:` and `\\`), and the others
   * are resolved, so a brace here is a plain brace.
   */
  text: Parts;
  /** The speaker and the text together, with the colon and spaces between them as written. */
  whole: Parts;
  condition?: Condition;
  /** Without the `#`. A line just before options also has `lastline`. */
  tags: Name[];
  /** What follows `#line:`. */
  id?: string;
  /** What follows `#shadow:`: the id of the line whose translation and voice this one shares. */
  shadowOf?: string;
}

/** An option (`->`) or an item of a line group (`=>`), with what is indented under it. */
export interface Item {
  line: Line;
  body: Statement[];
}

export interface Branch {
  test: Expression;
  body: Statement[];
}

export interface EnumCase extends Name {
  value?: Expression;
}

export type Statement =
  | Line
  | (Span &
      (
        | { kind: 'options'; items: Item[] }
        | { kind: 'lineGroup'; items: Item[] }
        | { kind: 'if'; branches: Branch[]; otherwise?: Statement[] }
        | { kind: 'once'; test?: Expression; body: Statement[]; otherwise?: Statement[] }
        /** `+=` has the operator `+`. Plain `=` and `to` have none. */
        | { kind: 'set'; variable: ExpressionOf<'variable'>; operator?: Arithmetic; value: Expression }
        | { kind: 'declare'; variable: ExpressionOf<'variable'>; value: Expression; type?: Name }
        | { kind: 'enum'; name: Name; cases: EnumCase[] }
        | { kind: 'call'; call: ExpressionOf<'call'> }
        /** A node's name written without braces is a string literal. */
        | { kind: 'jump'; target: Expression }
        | { kind: 'detour'; target: Expression }
        | { kind: 'return' }
        | { kind: 'stop' }
        /** Any other `<<…>>`, `wait` included. Its text is as written: it has no escapes and no markup. */
        | { kind: 'command'; text: Parts; tags: Name[] }
      ));

export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

/** The span is that of the value. */
export interface Header extends Span {
  key: string;
  value: string;
}

export interface YarnNode {
  title: Name;
  /** All of them, `title` and `when` included. */
  headers: Header[];
  /** One for each `when` header. All must hold. */
  when: Condition[];
  body: Statement[];
}

export interface YarnFile {
  file: string;
  text: string;
  /** Lines that start with `#`, outside any node. */
  tags: Name[];
  nodes: YarnNode[];
  /** Faults of syntax. With any, `nodes` holds only what could be read. */
  faults: Fault[];
  /** Places a span: `faultAt(span.start, span.end - span.start, message)`. */
  faultAt: FaultMaker;
}
