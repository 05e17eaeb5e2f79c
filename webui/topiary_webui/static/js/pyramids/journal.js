// A table and the steps that led to it: judged by the server, kept over a reload, and undone.

import { request } from "../api.js";
import { button, byId, el, icon } from "../dom.js";
import { clearError, showError } from "../messages.js";
import { say } from "../words.js";
import { facts, inTurn, showCard } from "./parts.js";
import { holdsSteps, loadSteps, saveSteps } from "./storage.js";

const isAboutTheTable = (error) => [undefined, 400, 422].includes(error.status);

/**
 * `empty` is the table of a new game, whose list `parts` holds its trios or towers and whose
 * `settings` outlast a game and Undo. `ask(state)` is the body of the request that judges a table, and
 * `show(state, view, entries, began)` draws the answer and the log of the game that `began` at that step.
 */
export function keepJournal({ game, empty, parts, settings = [], upgrade = (table) => table, ask, show }) {
  const queue = inTurn();
  /** `{ state, entry, fresh, refusal }`: `fresh` begins a game, and `refusal` is why the last was set aside. */
  let steps = [{ state: empty }];
  const judge = (state) => request("POST", `/api/${game}`, ask(state));
  const settingsOf = (state) => Object.fromEntries(settings.map((name) => [name, state[name]]));
  const cleared = (state) => ({ ...structuredClone(empty), ...settingsOf(state) });
  /** `record` is the game's entry in History, and `logged` is set while that is of this very table. */
  const recordOf = (state) => state.record ?? state.logged ?? null;

  async function become(next) {
    const last = next.at(-1);
    const view = await judge(last.state);
    if (typeof last.entry === "function") last.entry = last.entry(view);
    const began = Math.max(next.findLastIndex((step) => step.fresh), 0);
    show(last.state, view, next.slice(began).map((step) => step.entry).filter(Boolean), began);
    steps = next;
    byId("undo").hidden = steps.length < 2;
    byId("clear").hidden = !last.state[parts].length;
    byId("example").hidden = last.state[parts].length > 0;
    showCard("set-aside", Boolean(last.refusal),
      el("span", {}, say("The table that this browser kept could not be opened, and is set aside. {reason}", { reason: last.refusal })),
      button({ onclick: undo }, icon("undo"), say("Bring it back")));
    if (!saveSteps(game, steps)) showError(say("This browser can't keep the table, so a reload will lose it."));
    return true;
  }

  /** `edit` alters a copy of the table. `entry`, or `entry(view)`, goes in the log. Resolves to whether it was kept. */
  const change = (edit, entry, fresh) => queue(async () => {
    const state = { ...structuredClone(steps.at(-1).state), record: recordOf(steps.at(-1).state), logged: null };
    edit(state);
    clearError();
    return become([...steps, { state, entry, fresh }]);
  });
  /** For what is no step, as it can't be undone here. */
  const amend = (fields) => queue(() => become([...steps.slice(0, -1), { ...steps.at(-1), state: { ...steps.at(-1).state, ...fields } }]));
  const beginWith = (edit) => change((state) => {
    const last = { ...state };
    edit(Object.assign(state, cleared(last), { record: null }), last);
  }, null, true);

  /** As much of a refused table as the server takes. */
  async function rescued(table) {
    const state = cleared(table);
    for (const part of [table[parts]].flat()) {
      try {
        await judge({ ...state, [parts]: [...state[parts], part] });
        state[parts].push(part);
      } catch (error) {
        if (!isAboutTheTable(error)) throw error;
      }
    }
    return state;
  }

  const undo = () => queue(async () => {
    if (steps.length < 2) return;
    clearError();
    const [back, { state, fresh }] = steps.slice(-2);
    const book = fresh ? { names: back.state.names } : { record: recordOf(state), logged: state.logged ? null : back.state.logged };
    await become([...steps.slice(0, -2), { ...back, state: { ...back.state, ...settingsOf(state), ...book } }]).catch(async (error) => {
      if (!isAboutTheTable(error)) throw error;
      await become([...steps.slice(0, -2), { state: await rescued(steps.at(-2).state), fresh: true }]);
      showError(say("Only part of that table could be brought back. {reason}", { reason: error.message }));
    });
  });

  const open = () => queue(async () => {
    steps = loadSteps(game, upgrade) ?? steps;
    await become(steps).catch((error) => {
      if (error.status === 0) throw error;
      return become([...steps, { state: structuredClone(empty), fresh: true, refusal: error.message }]);
    });
  });

  byId("undo").addEventListener("click", undo);
  byId("clear").addEventListener("click", () => beginWith(() => {}));
  document.addEventListener("server-back", open);
  addEventListener("storage", ({ key }) => holdsSteps(key, game) && open());
  open();
  if (facts.logged) {
    const { id, table, names } = facts.logged;
    beginWith((state) => Object.assign(state, table, { names, logged: id }));
    history.replaceState(null, "", location.pathname);
  }
  return { change, amend, beginWith, now: () => steps.at(-1).state };
}
