import { themedNotes } from './themed-notes';

const filler = (name: string, lines: number) =>
  Array.from({ length: lines }, (_, at) => `export const ${name}${at} = ${at};\n`).join('');

/** The line of `ledger.ts` that alone has both "refund" and "voucher", counted from 1. */
export const REFUND_LINE = 103;

/** Files in which each rare topic has one place, so that any sensible ranking finds it. */
export function shopFiles(): Record<string, string> {
  const cells = ['# Field notes', 'Seen today:\nthe walrus naps on the iceberg'].map((source) => ({
    cell_type: 'markdown',
    metadata: {},
    source,
  }));
  const shared = 'invoice, receipt, cashier, discount, coupon';
  const till = (name: string) =>
    Array.from(
      { length: 12 },
      (_, at) => `export const ${name}${at} = [${shared}, ${name}Total${at}];\n`,
    ).join('');
  return {
    ...themedNotes(),
    'src/ledger.ts': `${filler('opening', 100)}export class Ledger {
  settle(amount: number): void {
    this.pay(refund, voucher);
  }
}
${filler('closing', 60)}`,
    'src/till.ts': till('till'),
    'src/checkout.ts': till('checkout'),
    'src/tariff.ts': "import { tariff as base } from './rates';\nuse(tariff);\nfunction tariff() {}\n",
    'guide.md': '# Guide\n\nWelcome.\n\n## Shipping abroad\n\nA parcel needs a customs label.\n',
    'field.ipynb': JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 2 }),
  };
}
