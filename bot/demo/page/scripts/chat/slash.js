// Reading a typed command, such as `/match create player1:Basil thread:True`.

/**
 * Returns null unless the line names a command. `values` are by option, and `last` is the option
 * being typed, with where its value starts. Words before any option's name go to the first option.
 */
export function readCommand(line, commands) {
  const command = commands.find(({ name }) => `${line} `.toLowerCase().startsWith(`/${name} `));
  if (!command) return null;
  const options = command.options ?? [];
  const begin = command.name.length + 1;
  const marks = [];
  for (const found of line.slice(begin).matchAll(/(?<=\s)([\w'-]+):/g)) {
    const option = options.find(({ name }) => name === found[1]);
    if (option && !marks.some((mark) => mark.option === option)) {
      const from = begin + found.index;
      marks.push({ option, from, start: from + found[0].length });
    }
  }
  const loose = line.slice(begin, marks[0]?.from).trim();
  const unnamed = options.find((option) => !marks.some((mark) => mark.option === option));
  if (loose && unnamed)
    marks.unshift({ option: unnamed, from: begin + 1, start: begin + 1, loose });

  const values = {};
  marks.forEach(({ option, start }, place) => {
    const value = line.slice(start, marks[place + 1]?.from).trim();
    if (value) values[option.name] = value;
  });
  const unused = options.filter((option) => !marks.some((mark) => mark.option === option));
  return { command, values, unused, last: marks.at(-1), stray: unnamed ? "" : loose };
}
