/** Black on white, within the area that A4 and Letter share. Nothing depends on backgrounds, which browsers leave out. */
export const STYLE = `
@page { margin: 14mm 15mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: 11pt/1.3 "Century Gothic", "Trebuchet MS", Verdana, sans-serif; color: #000; background: #fff }
section { width: 180mm; margin: auto; padding: 0 .5mm; break-before: page }
@media screen { section { padding: 12mm 0; border-bottom: 1px dashed } }
header { display: flex; align-items: end; gap: 6mm; padding-bottom: 2.5mm; border-bottom: 2pt solid }
hgroup { flex: 1; min-width: 0; overflow-wrap: anywhere }
h1 { font-size: 20pt; line-height: 1.15 }
h2 { font-size: 11pt; margin: 4mm 0 1.5mm; break-after: avoid }
.blank { width: 30mm; border-bottom: .6pt solid; font-size: 8pt; margin-bottom: 1mm }
hgroup + .blank { width: 52mm }
.task { margin: 3mm 0 5mm }
ol, ul { list-style: none }
li { display: flex; gap: 2mm; break-inside: avoid; overflow-wrap: anywhere; margin-bottom: .8mm }
li > b { flex: none; min-width: 6mm; text-align: end }
.gaps { display: flex; flex-wrap: wrap; column-gap: 4mm }
.gaps li { flex: none; min-width: 87mm; max-width: 100%; margin-bottom: 5mm }
.gaps.large { zoom: 1.35 }
.gaps li > b { line-height: 9mm }
.gaps li > div { flex: 1 }
.gaps small { display: block; contain: inline-size; margin-top: 1mm; font-size: 9pt }
.gaps.large li { width: 100%; margin: 0; padding: 2.7mm 0; border-bottom: .4pt dotted }
.gaps.large div { display: grid; grid-template-columns: minmax(62mm, max-content) minmax(30mm, 1fr); gap: 4mm; align-items: center }
.phrase, .phrase span { display: flex; flex-wrap: wrap; gap: 1mm 9mm }
.phrase span { gap: .8mm }
.phrase i { min-width: 5mm; height: 9mm; font-size: 15pt; font-style: normal; line-height: 9mm; text-align: center }
.phrase i:empty { width: 7.5mm; border: .8pt solid; border-radius: 1.2mm }
svg { display: block; margin: 0 auto 5mm; fill: none; stroke: #000; stroke-width: .3; overflow: visible }
text { fill: #000; stroke: none; font-size: 5.6px; text-anchor: middle; dominant-baseline: central }
text.number { font-size: 2.9px }
.bank { display: flex; flex-wrap: wrap; gap: 1.5mm 0 }
.bank li { min-width: 25%; padding-inline-end: 4mm; align-items: baseline }
.bank li::before { content: ""; flex: none; width: 3mm; height: 3mm; border: .7pt solid; border-radius: .6mm }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8mm; font-size: 9.5pt }
.pair h2 { border-bottom: .6pt solid }
.pair svg { max-width: 100%; margin-top: 3mm }
.answers { columns: 3; font-size: 10pt }
aside { margin-top: 4mm; padding: 2mm 3mm; border: .7pt dashed; border-radius: 2mm; font-size: 9.5pt; break-inside: avoid }
aside li { margin-top: 1.5mm }
aside .blank { flex: 1 0 40mm }
`;
