// Numbers, times and values as people read them.

const DAY = 86_400;
const UNIX_FROM = 1e8; // Files and pushed sources count from 0, and none runs for three years.
const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 2 });
const CLOCK = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" };
const DATE = { day: "numeric", month: "short" };

export const number = (value) => NUMBER.format(value);
export const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const now = () => Date.now() / 1000;
export const isUnix = (time) => time >= UNIX_FROM;

function scaled(value, units) {
  const [size, unit] = units.findLast(([least]) => value >= least) ?? units[0];
  return `${number(Number((value / size).toFixed(value < 10 * size ? 1 : 0)))} ${unit}`;
}

export const bytes = (count) => scaled(count, [[1, "B"], [1e3, "kB"], [1e6, "MB"], [1e9, "GB"]]);
export const duration = (seconds) =>
  scaled(seconds, [[0.001, "ms"], [1, "s"], [60, "min"], [3600, "h"], [DAY, "d"]]);

function offset(time) {
  const tenths = Math.round(Math.abs(time) * 10);
  const [hours, minutes] = [Math.floor(tenths / 36_000), Math.floor(tenths / 600) % 60];
  const two = (value) => (value < 10 ? `0${value}` : value);
  return `${time < 0 ? "-" : ""}${hours ? `${hours}:${two(minutes)}` : minutes}:${two((tenths % 600) / 10)}`;
}

/** The time of day, with the date unless it is `beside`'s; or the offset into a recording. */
export function moment(time, beside = now()) {
  if (!isUnix(time)) return offset(time);
  const [date, other] = [new Date(time * 1000), new Date(beside * 1000)];
  const sameDay = date.toDateString() === other.toDateString();
  const year = date.getFullYear() === other.getFullYear() ? undefined : "numeric";
  // When the clocks go back, an hour comes twice.
  const [before, after] = [-3600, 3600].map((step) => new Date((time + step) * 1000).getTimezoneOffset());
  const clock = { ...CLOCK, timeZoneName: before < after ? "short" : undefined };
  return date.toLocaleString(undefined, sameDay ? clock : { ...DATE, year, ...clock });
}

export function span({ start, end }) {
  const [from, to] = [moment(start), moment(end, start)];
  return end - start < 1 ? from : `${from} – ${to}`;
}

/** A value of a result's row. A node or relation is named by its label and id. */
export function value(given) {
  if (given === null || given === undefined) return "–";
  if (typeof given === "number") return Number.isInteger(given) && given < 1e6 ? `${given}` : number(given);
  if (Array.isArray(given)) return `[${given.map(value).join(", ")}]`;
  if (typeof given !== "object") return `${given}`;
  if ("start" in given && "label" in given) return value(given.name ?? `${given.label} ${given.id ?? ""}`);
  const entries = Object.entries(given).map(([key, each]) => `${key}: ${value(each)}`);
  return `{${entries.join(", ")}}`;
}

export const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** The first of name, name2, name3… that is not taken. */
export function unused(name, taken, ending = "") {
  for (let count = 1; ; count++) {
    const candidate = `${name}${count > 1 ? count : ""}${ending}`;
    if (!taken.includes(candidate)) return candidate;
  }
}

/** The service's messages are written for a terminal. */
export const sentence = (text) => text.replace(/^[a-z]+(?=[ ,]|$)/, (word) => word[0].toUpperCase() + word.slice(1));
