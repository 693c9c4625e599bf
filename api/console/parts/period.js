// Choosing a stretch of time: the last so many seconds, or from one moment to another.

import { html } from "../generated/ui.js";
import { isUnix, now } from "../core/format.js";
import { Select } from "./controls.js";

export const PERIODS = [
  [900, "Last 15 minutes"],
  [3600, "Last hour"],
  [86_400, "Last 24 hours"],
  [604_800, "Last 7 days"],
  [2_592_000, "Last 30 days"],
];

function localText(time) {
  const offset = new Date(time * 1000).getTimezoneOffset() * 60;
  return new Date((time - offset) * 1000).toISOString().slice(0, 19);
}

function Moment({ label, time, dated, onChange }) {
  // Read again, a time in the second of autumn's repeated hours would become the first.
  const isKept = (value) => dated && +new Date(value) === +new Date(localText(time));
  const read = ({ target: { value, valueAsNumber } }) =>
    value && !isKept(value) && onChange(dated ? new Date(value) / 1000 : valueAsNumber);
  return dated
    ? html`<input type="datetime-local" step="1" aria-label=${label} value=${localText(time)} onBlur=${read} onKeyDown=${(event) => event.key === "Enter" && read(event)} />`
    : html`<input type="number" step="any" aria-label="${label}, in seconds" value=${time} onChange=${read} />`;
}

/** Its value is {last}, {since, until}, or {} for all time. `around` is the range that it first offers. */
export function Period({ value: { last, since, until }, around = [now() - 3600, now()], onChange }) {
  const fixed = [since, until].every((time) => !Number.isNaN(new Date(time * 1000).getTime()));
  const choose = (chosen) =>
    onChange(chosen === "fixed" ? { since: Math.floor(around[0]), until: Math.ceil(around[1]) } : { last: chosen });
  const options = [["", "All time"], ...PERIODS, ["fixed", "From… to…"]];
  const dated = isUnix(around[1]);
  return html`<${Select} label="Period" options=${options} value=${fixed ? "fixed" : last} onChange=${choose} />
    ${fixed &&
    html`<${Moment} label="From" time=${since} dated=${dated} onChange=${(time) => onChange({ since: time, until })} />
      <${Moment} label="To" time=${until} dated=${dated} onChange=${(time) => onChange({ since, until: time })} />`}`;
}
