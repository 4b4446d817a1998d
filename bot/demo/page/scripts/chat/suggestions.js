// Ways to go on with a half-typed line: commands, options, values and members.

import { request } from "../connection.js";
import { state } from "../state.js";
import { channels, members, roles } from "./choices.js";
import { readCommand } from "./slash.js";

const booleans = () => ["True", "False"].map((label) => ({ label, value: label }));
const LISTED = { 5: booleans, 6: members, 7: channels, 8: roles }; // by Discord's type of option

// As in a real client, a picked choice shows its label but sends its value, unless it is edited.
const picked = new Map();
const pickKey = (option, label) => `${option}:${label}`;

export function valuesToSend(values) {
  const sent = ([option, text]) => [option, picked.get(pickKey(option, text)) ?? text];
  return Object.fromEntries(Object.entries(values).map(sent));
}

export const forgetPicks = () => picked.clear();

/** Each has a `label`, perhaps an `about`, and `pick()`, which returns the line that it makes. */
export async function suggestionsFor(line) {
  if (!line.startsWith("/")) return mentions(line);
  const read = readCommand(line, state.commands);
  if (!read || line.length === read.command.name.length + 1) return commands(line);
  const { last, unused, values } = read;
  if (!last) return optionNames(line, unused, "");

  const word = line.match(/\S*$/)[0];
  const names = last.loose ? [last.option, ...unused] : unused;
  const begun = line.length - word.length >= last.start && (word || values[last.option.name]);
  const nextOptions = begun ? optionNames(line, word ? names : unused, word) : [];
  if (picked.has(pickKey(last.option.name, values[last.option.name]))) return nextOptions;
  return [...(await optionValues(line, read)), ...nextOptions];
}

function mentions(line) {
  const [, before, word] = line.match(/^(.*\s|)@(\w*)$/s) ?? [];
  if (word === undefined) return [];
  return members()
    .filter(({ label }) => label.toLowerCase().startsWith(word.toLowerCase()))
    .map(({ label }) => ({ label: `@${label}`, pick: () => `${before}@${label} ` }));
}

function commands(line) {
  const typed = line.slice(1).toLowerCase();
  return state.commands
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => b.name.startsWith(typed) - a.name.startsWith(typed))
    .map(({ name, description, options }) => ({
      label: `/${name}`,
      about: description,
      pick: () => (options?.[0]?.required ? `/${name} ${options[0].name}:` : `/${name} `),
    }));
}

function optionNames(line, options, word) {
  return options
    .filter(({ name }) => name.startsWith(word))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      about: required ? `${description} (required)` : description,
      pick: () => `${line.slice(0, line.length - word.length)}${name}:`,
    }));
}

async function optionValues(line, { command, values, last: { option, start } }) {
  let choices = option.choices?.map(asChoice) ?? LISTED[option.type]?.(option) ?? [];
  const typed = (values[option.name] ?? "").replace(/^[@#]/, "").toLowerCase();
  choices = choices.filter(({ label }) => label.toLowerCase().includes(typed));
  if (option.autocomplete) {
    const asked = { command: command.name, options: valuesToSend(values), focused: option.name };
    choices = ((await request("suggest", asked)).result ?? []).map(asChoice);
  }
  return choices.map(({ label, value }) => ({
    label,
    pick() {
      picked.set(pickKey(option.name, label.trim()), value);
      return `${line.slice(0, start)}${label} `;
    },
  }));
}

function asChoice({ name, value }) {
  return { label: name, value: String(value) };
}
