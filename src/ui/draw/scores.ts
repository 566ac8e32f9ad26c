import type { WheelView } from '../../engine/wheel/types.ts';
import type { Seat } from '../../store/records.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { centred, clipped, padEnd, padStart, widthOf } from '../../text/layout.ts';
import { ranking } from '../../text/wheel.ts';
import { paint } from './theme.ts';

export const TURN_MARK = '▶';
const MAX_CARD_WIDTH = 26;

/** Under show rules a card holds this round's money, with the bank on its lower edge. */
function moneyInPlay(view: WheelView, seat: number): number {
  return (view.rules === 'show' && !view.bonus ? view.roundScores[seat] : view.scores[seat]) ?? 0;
}

/** A card for each seat. The current player's has a mark and a double edge. */
export function drawScoreCards(seats: readonly Seat[], view: WheelView, text: Catalogue, width: number): string[] {
  const inner = Math.min(MAX_CARD_WIDTH, Math.floor(width / seats.length)) - 2;
  const cards = seats.map(({ name, bot }, seat) => {
    const isCurrent = seat === view.current;
    const [topLeft, topRight, bottomLeft, bottomRight, wall = '', rule = ''] = isCurrent ? '╔╗╚╝║═' : '╭╮╰╯│─';
    const edge = isCurrent ? paint.accent : paint.quiet;
    const ruled = (label: string): string => label + edge(rule.repeat(inner - widthOf(label)));
    const marked = isCurrent ? `${TURN_MARK} ${name}` : name;
    const titles = [bot && ` ${marked} · ${text.levels[bot]} `, ` ${marked} `];
    const title = titles.find((choice) => choice && widthOf(choice) <= inner) ?? clipped(marked, inner);
    const bank = view.rules === 'show' && !view.bonus ? `${text.wheel.banked} ${view.scores[seat]}` : '';
    return [
      edge(`${topLeft}`) + ruled(isCurrent ? paint.strong(title) : title) + edge(`${topRight}`),
      edge(wall) + paint.strong(centred(String(moneyInPlay(view, seat)), inner)) + edge(wall),
      edge(`${bottomLeft}`) +
        ruled(bank && widthOf(bank) + 2 <= inner ? ` ${bank} ` : clipped(bank, inner, 'end')) +
        edge(`${bottomRight}`),
    ];
  });
  return [0, 1, 2].map((line) => centred(cards.map((card) => card[line]).join(''), width).trimEnd());
}

/** The scores in as few lines as they need. Under show rules the bank follows in brackets. */
export function drawScoreLines(seats: readonly Seat[], view: WheelView, width: number): string[] {
  const moneyOf = (seat: number): string =>
    `${moneyInPlay(view, seat)}${view.rules === 'show' && !view.bonus ? ` (${view.scores[seat]})` : ''}`;
  const widest = Math.max(...seats.map(({ name }, seat) => widthOf(`${TURN_MARK}${name}: ${moneyOf(seat)}`)));
  const perLine = Math.max(2, Math.floor(width / widest));
  const room = Math.floor(width / Math.min(perLine, seats.length));
  const items = seats.map(({ name }, seat) => {
    const item = `${clipped(name, Math.max(2, room - moneyOf(seat).length - 3))}: ${moneyOf(seat)}`;
    return padEnd(seat === view.current ? paint.strong(paint.accent(TURN_MARK + item)) : ` ${item}`, room);
  });
  return Array.from({ length: Math.ceil(items.length / perLine) }, (_, line) =>
    items
      .slice(line * perLine, (line + 1) * perLine)
      .join('')
      .trimEnd(),
  );
}

export function drawRanking(seats: readonly Seat[], view: WheelView, width: number): string[] {
  const nameWidth = Math.min(width - 16, Math.max(10, ...seats.map(({ name }) => widthOf(name))));
  return ranking(view).map(({ seat, place, score }) => {
    const name = padEnd(clipped(seats[seat]?.name ?? '', nameWidth), nameWidth);
    const line = centred(`${place === 1 ? '★' : ' '} ${place}. ${name} ${padStart(String(score), 7)}`, width).trimEnd();
    return place === 1 ? paint.strong(paint.good(line)) : line;
  });
}
