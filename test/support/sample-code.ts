import { seededRandom } from './random';

/** The names of a group fill the same gaps. `ctx` is used as `context` is, and never as the commoner `cortex`. */
const groups = [
  { names: ['context', 'ctx', 'session'], lines: ['with open_scope(_) as #:', '# = _.cancel(deadline)'] },
  { names: ['cortex', 'cortex', 'neuron'], lines: ['# = scan_brain(_, probe)', 'stimulate(_.region, #)'] },
  { names: ['receiveBuffer', 'sendBuffer'], lines: ['socket.fill(_, #)', '# = drain(_).decode()'] },
  { names: ['userCount', 'pageCount', 'count'], lines: ['total += _ * #', 'assert _ >= minimum(#)'] },
  { names: ['getColour', 'readHeader', 'channel1'], lines: ['# = widget._(theme)', 'panel._(#).paint()'] },
];

/** Python in which `recieveBuffer` and `userCnt` are slips, and the other rare names of `slips.py` are meant. */
export function sampleCode(): Record<string, string> {
  const random = seededRandom(5);
  const pick = (items: string[]) => items[Math.floor(random() * items.length)];
  const files = groups.map(({ names, lines }, index) => {
    const line = () =>
      pick(lines)
        .replace('#', `v${Math.floor(random() * 150)}`)
        .replace(/\b_\b/, pick(names));
    return [`module${index}.py`, Array.from({ length: 500 }, line).join('\n')];
  });
  const slips = [
    'socket.fill(recieveBuffer, v1)',
    'total += userCnt * v2',
    'v3 = drain(recieveBuffer).decode()',
    'v4 = widget.setColour(theme)',
    'v5 = widget.readHeaders(theme)',
    'v6 = widget.channel2(theme)',
    'stimulate(cortex.region, sendBuffor)',
    'setShape(setSize, setOwner)',
  ];
  return { ...Object.fromEntries(files), 'slips.py': slips.join('\n') };
}
