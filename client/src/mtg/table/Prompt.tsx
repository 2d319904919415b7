import { type ReactElement, type ReactNode } from "react";
import type {
  AttackQuestion,
  BlockQuestion,
  ChooseQuestion,
  Decision,
  DistributeQuestion,
  NumberQuestion,
  PriorityQuestion,
  TableView,
} from "../../../../src/mtg/engine/index.ts";
import { nameOfEntity, objectsOf } from "../board/entities.ts";
import { STEP_NAMES } from "../board/PhaseBar.tsx";
import { Symbols } from "../cards/Symbols.tsx";
import { KeyButton, Select, Toggle } from "../controls.tsx";
import { counted } from "../words.ts";
import { act, attackWith, defendersOf, type Drafting, picksOf } from "./drafting.ts";
import { OptionList, OrderList, showsInTray } from "./Options.tsx";
import { send } from "./store.ts";

export interface Asking<Question> {
  readonly decision: Question & Pick<Decision, "id">;
  readonly drafting: Drafting;
  readonly board: TableView;
}

function Confirm({
  drafting,
  disabled,
  children,
}: {
  drafting: Drafting;
  disabled?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <KeyButton
      shortcut=" "
      className="primary mtg-main"
      disabled={disabled || drafting.busy}
      onClick={() => drafting.submit()}
    >
      {children}
    </KeyButton>
  );
}

function passLabel({ stack, step, activePlayer }: TableView, seat: number): string {
  if (stack.length > 0) return "Resolve";
  if (activePlayer === seat && step === "precombatMain") return "To combat";
  return activePlayer === seat && step === "postcombatMain" ? "End the turn" : "Continue";
}

function Priority({ decision, drafting, board }: Asking<PriorityQuestion>): ReactElement {
  const top = board.stack.at(-1);
  const isOwnTurn = board.activePlayer === decision.player;
  const canPlay = decision.actions.some(({ kind }) => kind !== "pass" && kind !== "mana");
  const isOutOfSight = (object = -1): boolean => !/^(hand|battlefield)$/.test(objectsOf(board).get(object)?.zone ?? "");
  const until = board.stack.length > 1 ? "stack_empty" : isOwnTurn ? "end_of_turn" : "my_turn";
  return (
    <>
      <p>
        <b>{top ? `${nameOfEntity(board, top.id)} is on the stack.` : `${STEP_NAMES[board.step][1]}.`}</b>{" "}
        <span className="muted">
          {canPlay ? `${top ? "Respond with" : "Play"} a glowing card, or go on.` : "You have nothing to play."}
        </span>
      </p>
      {decision.actions.map(
        ({ kind, label, object }, index) =>
          kind !== "pass" &&
          isOutOfSight(object) && (
            <button key={index} className="mtg-option" data-mark="playable" onClick={() => act(drafting, index)}>
              <Symbols text={label} />
            </button>
          ),
      )}
      <div className="mtg-buttons">
        {canPlay && (
          <Toggle label="Hold priority" checked={drafting.hold} onChange={(hold) => drafting.change({ hold })} />
        )}
        <KeyButton
          shortcut="e"
          className="compact"
          onClick={() => send("cmd_pass", { decisionId: decision.id, until })}
        >
          {{ stack_empty: "Resolve all", end_of_turn: "Skip this turn", my_turn: "Skip to my turn" }[until]}
        </KeyButton>
        <KeyButton
          shortcut=" "
          className="primary mtg-main"
          disabled={drafting.busy}
          onClick={() => drafting.submit({ kind: "priority", action: 0 })}
        >
          {passLabel(board, decision.player)}
        </KeyButton>
      </div>
    </>
  );
}

function Choose(props: Asking<ChooseQuestion>): ReactElement {
  const { decision, drafting, board } = props;
  const { min, max, options, purpose } = decision;
  const picked = picksOf(drafting).length;
  const isPayingByHand = purpose === "payment" && min === 1 && options.some(({ entity }) => entity !== undefined);
  // Space has just resolved the spell, and one press too many must not throw away what it finds.
  const passesUpGain = purpose === "gain" && picked === 0 && min === 0 && options.length > 0;
  return (
    <>
      {isPayingByHand && <p className="small muted">Click each source that pays, and then Pay now.</p>}
      {!showsInTray(decision, board) && <OptionList {...props} />}
      {purpose === "confirm" && (
        <Toggle
          label="Always answer this way"
          checked={drafting.remember}
          onChange={(remember) => drafting.change({ remember })}
        />
      )}
      {(min !== 1 || max !== 1) && (
        <div className="mtg-buttons">
          <span className="small muted">
            {picked} chosen of {min === max ? max : min === 0 ? `up to ${max}` : `${min} to ${max}`}
          </span>
          {passesUpGain ? (
            <button className="mtg-main" disabled={drafting.busy} onClick={() => drafting.submit()}>
              Choose none
            </button>
          ) : (
            <Confirm drafting={drafting} disabled={picked < min}>
              {picked === 0 && min === 0 ? "Choose none" : "Confirm"}
            </Confirm>
          )}
        </div>
      )}
    </>
  );
}

function Amount({
  label,
  value,
  min,
  max,
  onChange,
}: {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}): ReactElement {
  const set = (wanted: number): void => onChange(Math.max(min, Math.min(max, Math.round(wanted) || 0)));
  return (
    <div className="mtg-amount">
      <span>
        <Symbols text={label} />
      </span>
      <button className="compact" aria-label={`Less: ${label}`} disabled={value <= min} onClick={() => set(value - 1)}>
        −
      </button>
      <input
        type="number"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onChange={({ target }) => set(target.valueAsNumber)}
      />
      <button className="compact" aria-label={`More: ${label}`} disabled={value >= max} onClick={() => set(value + 1)}>
        +
      </button>
    </div>
  );
}

function NumberChoice({ decision: { min, max }, drafting }: Asking<NumberQuestion>): ReactElement {
  const value = drafting.answer.kind === "number" ? drafting.answer.value : min;
  return (
    <div className="mtg-buttons">
      <Amount
        label={`From ${min} to ${max}`}
        {...{ value, min, max }}
        onChange={(chosen) => drafting.change({ answer: { kind: "number", value: chosen } })}
      />
      <Confirm drafting={drafting}>Choose {value}</Confirm>
    </div>
  );
}

function Distribute({ decision: { options, total, minEach }, drafting }: Asking<DistributeQuestion>): ReactElement {
  const amounts = drafting.answer.kind === "distribute" ? drafting.answer.amounts : options.map(() => minEach);
  const left = amounts.reduce((rest, amount) => rest - amount, total);
  return (
    <>
      {options.map(({ label }, index) => (
        <Amount
          key={index}
          label={label}
          value={amounts[index] ?? 0}
          min={minEach}
          max={total}
          onChange={(amount) =>
            drafting.change({ answer: { kind: "distribute", amounts: amounts.with(index, amount) } })
          }
        />
      ))}
      <div className="mtg-buttons">
        <Confirm drafting={drafting} disabled={left !== 0}>
          {left === 0 ? "Confirm" : left > 0 ? `${left} more to assign` : `${-left} too many`}
        </Confirm>
      </div>
    </>
  );
}

function Attack({ decision, drafting, board }: Asking<AttackQuestion>): ReactElement {
  const count = drafting.answer.kind === "attack" ? drafting.answer.attacks.length : 0;
  const defenders = defendersOf(decision);
  const everyone = decision.candidates.map(({ attacker }) => attacker);
  const isAllOut = count === everyone.length;
  return (
    <>
      <p className="small muted">Click the creatures that attack.</p>
      {defenders.length > 1 && (
        <Select
          label="The next ones attack"
          value={drafting.focus ?? defenders[0]}
          options={defenders.map((defender) => [defender, nameOfEntity(board, defender)])}
          onChange={(focus) => drafting.change({ focus })}
        />
      )}
      <div className="mtg-buttons">
        <KeyButton
          shortcut="a"
          className="compact"
          onClick={() =>
            isAllOut
              ? drafting.change({ answer: { kind: "attack", attacks: [] } })
              : attackWith(decision, drafting, everyone)
          }
        >
          {isAllOut ? "Clear" : "All attack"}
        </KeyButton>
        <Confirm drafting={drafting}>{count === 0 ? "No attack" : `Attack with ${count}`}</Confirm>
      </div>
    </>
  );
}

function Block({ decision, drafting, board }: Asking<BlockQuestion>): ReactElement {
  const count = drafting.answer.kind === "block" ? drafting.answer.blocks.length : 0;
  return (
    <>
      <p className="small muted">
        {drafting.focus === undefined
          ? "Click a blocker, then the attacker that it blocks."
          : `Now click the attacker that ${nameOfEntity(board, drafting.focus)} blocks.`}
        {decision.limits.map(
          ({ attacker, min, max }) =>
            ` ${nameOfEntity(board, attacker)} takes ${min > 1 ? `at least ${min} blockers` : `at most ${counted(max, "blocker")}`}.`,
        )}
      </p>
      <div className="mtg-buttons">
        <Confirm drafting={drafting}>{count === 0 ? "No blocks" : `Confirm ${counted(count, "block")}`}</Confirm>
      </div>
    </>
  );
}

function controlFor({ decision, ...rest }: Asking<Decision>): ReactElement {
  switch (decision.kind) {
    case "priority":
      return <Priority decision={decision} {...rest} />;
    case "choose":
      return <Choose decision={decision} {...rest} />;
    case "number":
      return <NumberChoice decision={decision} {...rest} />;
    case "distribute":
      return <Distribute decision={decision} {...rest} />;
    case "attack":
      return <Attack decision={decision} {...rest} />;
    case "block":
      return <Block decision={decision} {...rest} />;
    case "order":
      return (
        <>
          <OrderList decision={decision} {...rest} />
          {decision.purpose === "triggers" && (
            <Toggle
              label="Always this order"
              checked={rest.drafting.remember}
              onChange={(remember) => rest.drafting.change({ remember })}
            />
          )}
          <div className="mtg-buttons">
            <Confirm drafting={rest.drafting}>Confirm the order</Confirm>
          </div>
        </>
      );
  }
}

/** The question that the player must answer, with its control. */
export function Prompt(props: Asking<Decision>): ReactElement {
  const { decision, drafting } = props;
  return (
    <div
      className="mtg-question"
      data-decision={decision.id}
      data-kind={decision.kind}
      aria-live="polite"
      aria-busy={drafting.busy}
    >
      {decision.kind !== "priority" && (
        <div className="mtg-asked">
          {decision.cancellable && (
            <KeyButton shortcut="Escape" className="compact" onClick={() => drafting.submit({ kind: "cancel" })}>
              Cancel
            </KeyButton>
          )}
          <b>
            <Symbols text={decision.prompt} />
          </b>
        </div>
      )}
      {controlFor(props)}
    </div>
  );
}
