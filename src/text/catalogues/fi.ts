import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../engine/wheel/constants.ts';
import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../../words/reader/limits.ts';
import type { FileProblem } from '../../words/reader/word-file-error.ts';
import type { Catalogue } from '../catalogue.ts';
import { count, listed } from '../grammar.ts';

// Names stay in the nominative: their other cases cannot be formed reliably.

const tiles = (n: number): string => `${count(n, 'ruutu', 'ruutua')} kääntyy`;
const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;
const atLine = (line: number | null): string => (line === null ? '' : ` (rivi ${line})`);

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'ei yhtään kirjainta',
  underscore: 'sisältää alaviivan',
  control: 'sisältää ohjausmerkin',
  'too-long': `yli ${MAX_ANSWER_LENGTH} merkkiä pitkä`,
};

function causeAndMend(problem: FileProblem): string {
  switch (problem.type) {
    case 'missing':
      return 'tiedostoa ei ole. Tarkista nimi ja kansio.';
    case 'folder':
      return 'tämä on kansio. Anna sen sisällä olevan sanalistan nimi.';
    case 'no-permission':
      return 'ei lukuoikeutta. Muuta tiedoston oikeuksia tai käytä kopiota.';
    case 'unreadable':
      return `lukeminen ei onnistu (${problem.code}). Tarkista polku tai käytä kopiota.`;
    case 'too-large':
      return `liian suuri, sillä raja on ${MAX_FILE_MEGABYTES} Mt ja ${MAX_ENTRIES / 1e6} miljoonaa riviä. Käytä listasta vain osaa.`;
    case 'binary':
      return 'tämä ei ole tekstitiedosto. Tallenna lista tekstinä tai CSV-muodossa (UTF-8).';
    case 'workbook':
      return 'tämä on taulukkolaskennan työkirja. Tallenna se CSV-muodossa ja käytä sitä.';
    case 'empty':
      return 'tiedostossa ei ole sanoja. Kirjoita yksi sana kullekin riville.';
    case 'broken-json':
      return `JSON on virheellistä${atLine(problem.line)}. Tarkista pilkut, lainausmerkit ja sulkeet.`;
    case 'broken-xml':
      return `XML on virheellistä${atLine(problem.line)}. Tarkista tagit ja kirjoita & muodossa &amp; (omia entiteettejä ei lueta).`;
    case 'broken-csv':
      return `lainausmerkki jää auki${atLine(problem.line)}. Sulje se tai poista se.`;
    case 'not-a-list':
      return 'tämä ei ole sanalista. Käytä tekstiä, CSV:tä, KVTML:ää tai JSON-taulukkoa, kuten ["kissa", "koira"].';
    case 'nothing-playable':
      return `ei mitään pelattavaa (rivi ${problem.line}: ${skipReasons[problem.reason]}). Kirjoita yksi sana tai lause kullekin riville.`;
  }
}

/** Model-written. */
export const fi: Catalogue = {
  languageName: 'suomi',
  levels: { easy: 'helppo', normal: 'tavallinen', hard: 'vaikea' },
  arts: { gallows: 'hirsipuu', snowman: 'lumiukko', flower: 'kukka' },
  speech: {
    hidden: 'tyhjä',
    marks: {
      ' ': 'väli',
      ',': 'pilkku',
      '.': 'piste',
      "'": 'heittomerkki',
      '-': 'viiva',
      '!': 'huutomerkki',
      '?': 'kysymysmerkki',
    },
  },

  keys: {
    guess: 'arvaa',
    wholeWord: 'koko sana',
    clue: 'vihje',
    hint: 'apu',
    menu: 'valikko',
    playAgain: 'uusi peli',
    review: 'kertaus',
    leave: 'lopeta',
    back: 'takaisin',
    choose: 'valitse',
    change: 'vaihda',
    move: 'siirry',
    scroll: 'vieritä',
    next: 'jatka',
    start: 'aloita',
    spin: 'pyöritä',
    call: 'arvaa',
    buy: 'osta vokaali',
    buyShort: 'osta',
    solve: 'ratkaise',
    pass: 'passaa',
    anyKey: 'mikä tahansa näppäin',
    skip: 'ohittaa',
  },

  notices: {
    skipped: (n) => `${count(n, 'rivi', 'riviä')} ohitettiin; syyn kertoo "hangwheel words <tiedosto>".`,
    cannotSave: (path) =>
      `Tallennus ei onnistu, mutta voit pelata. Vapauta tilaa tai aseta HANGWHEEL_HOME-muuttujaan muu kansio kuin ${path}.`,
    damaged: (place) => `Vioittunut tallenne ohitettiin ja säilytettiin: ${place}`,
    newer: (place) => `Uudemman version tallenteeseen ei koskettu; avaa se päivittämällä hangwheel: ${place}`,
    tooSmall: (columns, rows) =>
      `Ikkuna on liian pieni. Suurenna se vähintään kokoon ${columns}x${rows}; pelisi säilyy.`,
    nothingToResume: 'Ei jatkettavaa: yksikään peli ei ole kesken.',
    nothingToPractise: 'Ei harjoiteltavaa: ei hävittyjä eikä avun kanssa voitettuja sanoja.',
    howToLeave: 'Ctrl-D lopettaa.',
    resumed: 'Tallennettu pelisi jatkuu.',
  },

  farewell: {
    thanks: 'Kiitos pelistä!',
    hangman: (won, played) => `Voittoja ${won}/${played}.`,
    wheel: (played) => `Onnenpyöräpelejä: ${played}.`,
    saved: 'Jatka komennolla: hangwheel resume',
  },

  hangman: {
    status: (board, made, limit, missing) => `Sana: ${board} (${made}/${limit} virhettä, ${missing} puuttuu)`,
    welcome: 'Arvaa kirjain tai koko sana, yksi arvaus riville. Apua saat kirjoittamalla ?.',
    category: (name) => `Aihe: ${name}.`,
    mistakes: (made, limit) => `Virheet ${made}/${limit}`,
    lastChance: 'Seuraavasta virheestä häviät.',
    missed: 'Hudit',
    prompt: 'Arvaa kirjain tai sana',
    promptShort: 'Arvaa',
    promptInstant: 'Paina kirjainta',
    promptWord: 'Koko sana',
    hit: (letter, n) => (n === 1 ? `Oikein, yksi ${letter}.` : `Oikein, ${letter} löytyy ${n} kertaa.`),
    miss: (letter) => `Kirjainta ${letter} ei ole.`,
    wrongWord: (word) => `Se ei ole "${word}".`,
    repeat: (guess) => `${guess} oli jo arvattu, joten se on virhe.`,
    repeatIgnored: (letter) => `${letter} on jo arvattu. Ei haittaa.`,
    warnRepeat: 'Jo arvattu: uusi yritys lasketaan virheeksi.',
    warnLength: (typed, needed) => `Kirjaimia on ${typed}, mutta vastauksessa niitä on ${needed}.`,
    slips: {
      empty: 'Kirjoita kirjain tai sana ja paina Enter.',
      'no-letter': 'Vain kirjaimet käyvät. Tästä ei tullut virhettä.',
    },
    clue: (clue) => `Vihje: ${clue}`,
    thinking: 'Mietin…',
    hint: (letter, fitting, holding) =>
      `Kokeile kirjainta ${letter}: ${fit(fitting)}; ${letter} on ${holding} sanassa.`,
    hintUnlisted: (letter) => `Kokeile kirjainta ${letter}: mikään tuttu sana ei sovi, mutta se on todennäköinen.`,
    noHint: 'Tähän tilanteeseen ei löydy apua.',
    won: (made) => (made === 0 ? 'Voitit ilman virheitä!' : `Voitit! Teit ${count(made, 'virheen', 'virhettä')}.`),
    lost: 'Hävisit.',
    answer: (answer) => `Vastaus oli "${answer}".`,
    wasHelped: 'Käytit tässä pelissä apua.',
    again: 'Enter aloittaa uuden pelin, r näyttää kertauksen, q lopettaa.',
    evilNotice: 'Ilkeä tila on päällä: sana vaihtuu ja väistelee arvauksiasi.',
    tally: (won, played) => `voitot ${won}/${played}`,
    tags: {
      evil: 'Ilkeä tila',
      daily: 'Päivän sana',
      practice: 'Harjoittelu',
      challenge: 'Haaste',
      helped: 'apua käytetty',
    },
  },

  daily: {
    streak: (days) => `Päiväputki: ${count(days, 'päivä', 'päivää')}.`,
    share: 'Jaa kavereille:',
  },

  review: {
    title: 'Kertaus',
    columns: { guess: 'Arvaus', fitted: 'Sanoja', chance: 'Osuma', best: 'Kone' },
    legend:
      'Sanoja: montako vielä sopi. Osuma: arvauksesi osumistodennäköisyys. Kone: ratkaisijan oma valinta, joka tähtää voittoon eikä vain osumaan.',
    luck: (hits, expected) =>
      `Osuit ${hits === 1 ? 'kerran' : `${hits} kertaa`}; odotusarvo oli ${expected.toFixed(1).replace('.', ',')}.`,
    skill: (agreed, guesses) => `Samoja valintoja kuin koneella: ${agreed}/${guesses}.`,
  },

  challenge: {
    title: 'Haasta kaveri',
    set: 'Keksi sana',
    enter: 'Anna kaverin koodi',
    askSecret: 'Kirjoita sana tai lause. Se pysyy piilossa.',
    askClue: 'Lisää vihje tai paina vain Enter.',
    askCode: 'Kirjoita tai liitä koodi.',
    askWay: 'Paina Enter ja anna näppäimistö kaverille, tai kirjoita c, niin saat koodin.',
    unplayable: `Tuota ei voi pelata: tarvitaan ainakin yksi kirjain, ei alaviivaa ja enintään ${MAX_ANSWER_LENGTH} merkkiä.`,
    mistyped: 'Koodissa on virhe. Tarkista jokainen merkki tai pyydä koodi uudelleen.',
    handOver: 'Anna näppäimistö kaverille',
    makeCode: 'Tee lähetettävä koodi',
    send: 'Kaverisi voi pelata sen komennolla:',
    staysOnScreen: 'Se tulostuu uudelleen, kun lopetat.',
  },

  menu: {
    title: 'Valikko',
    continue: 'Jatka',
    saved: (board) => `kesken: ${board}`,
    newGame: 'Uusi peli',
    category: 'Aihe',
    level: 'Taso',
    language: 'Kieli',
    drawing: 'Piirros',
    evil: 'Ilkeä tila',
    limit: 'Sallitut virheet',
    instant: 'Pika-arvaus',
    daily: 'Päivän sana',
    challenge: 'Haasta kaveri',
    wheel: 'Onnenpyörä',
    practice: 'Harjoittelu',
    statistics: 'Tilastot',
    help: 'Peliohjeet',
    leave: 'Lopeta',
    any: 'kaikki',
    on: 'päällä',
    off: 'pois',
    about: {
      continue: 'Jatka viimeksi kesken jäänyttä peliä.',
      newGame: 'Uusi hirsipuusana alla olevilla valinnoilla.',
      choice: 'Valinta muistetaan ja pätee seuraavasta sanasta alkaen.',
      drawing: 'Kuva, joka täydentyy virheistä.',
      evil: 'Sana vaihtuu salaa ja väistelee arvauksiasi.',
      instant: 'Kirjainnäppäin arvaa heti, ilman Enteriä.',
      daily: 'Tänään kaikilla on sama sana.',
      challenge: 'Keksi salainen sana tai pelaa koodilla.',
      wheel: 'Pyöritä pisteitä perheen tai bottien kanssa.',
      practice: 'Pelaa uudelleen sanat, jotka hävisit tai joihin tarvitsit apua.',
    },
  },

  help: [
    {
      title: 'Hirsipuu',
      body: 'Kirjoita kirjain tai koko sana ja paina Enter. Väärä tai toistettu arvaus on virhe. Häviät, kun virheet ylittävät rajan. Numeroista, välimerkeistä ja harhapainalluksista ei tule virhettä.',
    },
    {
      title: 'Jumissa?',
      body: 'Paina ?, niin saat vihjeen. Toinen painallus ehdottaa kirjainta ja lasketaan avuksi. Pelin jälkeen r näyttää kertauksen.',
    },
    {
      title: 'Onnenpyörä, perussäännöt',
      body: 'Pyöritä ja arvaa yksi merkki: kirjain, numero tai välimerkki. Osumasta saat pyörän pisteet kerran ja pyörität uudelleen. Hudista tai toistosta vuoro vaihtuu, ja rosvo vie pisteesi. Kun lause on auki, eniten pisteitä kerännyt voittaa.',
    },
    {
      title: 'Onnenpyörä, tv-säännöt',
      body: `Pyöritä ja arvaa konsonantti, niin saat pisteet joka ruudusta. Voit myös ostaa vokaalin ${VOWEL_PRICE} pisteellä tai ratkaista. Vain ratkaisija saa kierroksen pisteet, vähintään ${ROUND_MINIMUM}. Lopuksi johtaja pelaa bonuskierroksella ${BONUS.prize} pisteestä; tasatilanteessa se, joka viimeksi voitti kierroksen.`,
    },
    {
      title: 'Pelin jatkaminen',
      body: 'Jokainen siirto tallentuu. Lopeta valikosta tai painamalla Ctrl-D, ja valitse ensi kerralla Jatka.',
    },
    { title: 'Omat sanat', body: 'Käynnistä näin: hangwheel --words lista.txt' },
  ],

  stats: {
    title: 'Tilastot',
    none: 'Ei vielä pelattuja pelejä. Kokeile!',
    hangman: 'Hirsipuu',
    played: 'Pelit',
    won: 'Voitot',
    all: 'Kaikki pelit',
    unaided: 'Ilman apua',
    helped: 'Avun kanssa',
    streak: (now, best) => `Voittoputki: ${now} (paras ${best})`,
    dailyStreak: (now, best) => `Päiväputki: ${now} (paras ${best})`,
    byMistakes: 'Voitot virheiden mukaan',
    wheel: 'Onnenpyörä',
    wheelPlayed: (n) => `${count(n, 'onnenpyöräpeli', 'onnenpyöräpeliä')} pelattu`,
    best: 'Paras',
  },

  seats: {
    title: 'Ketkä pelaavat?',
    player: (n) => `Pelaaja ${n}`,
    bot: (n) => `Botti ${n}`,
    botAt: (level) => `botti, ${level}`,
    kinds: { person: 'ihminen', f: 'nainen', m: 'mies' },
    rules: 'Säännöt',
    count: 'Pelaajia',
    aboutSeat: 'Kirjoita nimi. Nuolilla valitset ihmisen tai botin.',
    sharedName: (name) => `Kahden pelaajan nimi on ${name}. Vaihda toinen.`,
  },

  wheel: {
    rules: { classic: 'perus', show: 'tv' },
    aboutRules: {
      classic: 'Pyöritä, arvaa mikä tahansa merkki ja avaa koko lause.',
      show: 'Arvaa konsonantteja, osta vokaaleja ja ratkaise. Lopuksi bonuskierros.',
    },
    wedges: { bankrupt: 'Rosvo', 'lose-turn': 'Ohi' },
    wedgesShort: { bankrupt: 'ROSVO', 'lose-turn': 'OHI' },
    round: (n, of) => `Kierros ${n}/${of}`,
    bonusRound: 'Bonuskierros',
    called: 'Arvatut',
    banked: 'potti',
    board: (board) => `Taulu: ${board}`,
    scores: (scores) => `Pisteet: ${scores}`,
    ranking: 'Lopputulokset',
    again: 'Enter aloittaa uuden pelin, q lopettaa.',
    commands: { spin: 'pyöritä', buy: 'osta', solve: 'ratkaise', pass: 'passaa' },
    shortcuts: { buy: 'o', solve: 'r', pass: 'p' },
    howTo: {
      spin: 'pyöritä (tai tyhjä rivi)',
      buy: `osta <vokaali> (${VOWEL_PRICE})`,
      solve: 'ratkaise <lause>',
      pass: 'passaa',
    },
    prompts: {
      spin: (name) => `${name}, pyöritä pyörää`,
      choose: (name) => `${name}, sinun vuorosi`,
      character: (name, points) => `${name}, arvaa merkki (${points})`,
      consonant: (name, points) => `${name}, arvaa konsonantti (${points})`,
      vowel: (name) => `${name}, osta vokaali (${VOWEL_PRICE})`,
      solve: (name) => `${name}, ratkaise`,
      pick: (name, consonants, vowels) =>
        `${name}, valitse ${listed([consonants && count(consonants, 'konsonantti', 'konsonanttia'), vowels && 'vokaali'], 'ja')}`,
      tries: (n) => `${count(n, 'yritys', 'yritystä')} jäljellä.`,
      playing: (name) => `${name} pelaa…`,
    },
    remaining: { vowels: 'Jäljellä on vain vokaaleja.', consonants: 'Jäljellä on vain konsonantteja.' },
    warnRepeat: 'Jo arvattu: uusi yritys päättää vuorosi.',
    events: {
      spun: (seat, wedge) => `${seat.name} pyörittää: ${wedge}.`,
      bankrupt: (seat, lost) =>
        lost > 0 ? `${seat.name} menettää ${count(lost, 'pisteen', 'pistettä')}.` : `${seat.name} ei menetä mitään.`,
      called: (seat, key) => `${seat.name} arvaa merkin ${key}`,
      bought: (seat, key) => `${seat.name} ostaa vokaalin ${key}`,
      found: tiles,
      absent: 'ei löydy',
      repeated: 'jo arvattu',
      wrongSolve: (seat, text) => `${seat.name} ehdottaa "${text}": väärin.`,
      passed: (seat) => `${seat.name} jättää vuoron väliin.`,
      hostTurned: (key) => `Kukaan ei voi ostaa, joten juontaja kääntää kirjaimen ${key}.`,
      roundWon: (seat, phrase, points) => `${seat.name} ratkaisee "${phrase}" ja saa ${points} pistettä.`,
      roundUnsolved: (phrase) => `Kukaan ei saa kierroksen pisteitä. Vastaus oli "${phrase}".`,
      bonusStarted: (seat) => `${seat.name} pelaa bonuskierroksella ${BONUS.prize} pisteestä.`,
      tieBreak: 'Kärjessä on tasapeli, joten viimeisin kierrosvoittaja pelaa.',
      picked: (seat, key) => `${seat.name} valitsee kirjaimen ${key}.`,
      bonusTurned: (keys, n) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat, phrase, points) => `${seat.name} ratkaisee "${phrase}" ja voittaa ${points} pistettä!`,
      bonusLost: (phrase) => `Yritykset loppuivat. Vastaus oli "${phrase}".`,
      winner: (seat, score) => `${seat.name} voittaa pistemäärällä ${score}!`,
      tie: (seats, score) =>
        `${listed(
          seats.map((seat) => seat.name),
          'ja',
        )} jakavat voiton pistemäärällä ${score}!`,
    },
    refusals: {
      'game-over': 'Peli on päättynyt.',
      'classic-rules': 'Perussäännöillä ei osteta, ratkaista eikä passata.',
      'spin-first': 'Pyöritä ensin pyörää.',
      'call-first': 'Pyörä on pysähtynyt: arvaa ensin.',
      'pick-first': 'Valitse ensin bonuskirjaimet.',
      'solve-only': 'Kirjaimet on valittu: nyt ratkaise.',
      'only-vowels': 'Jäljellä on vain vokaaleja, joten pyörää ei pyöritetä.',
      'only-consonants': 'Ostettavia vokaaleja ei ole jäljellä.',
      'no-money': `Vokaali maksaa ${VOWEL_PRICE} tämän kierroksen pistettä.`,
      'cannot-pass': 'Passata voi vain, jos ei voi pyörittää eikä ostaa.',
      'one-character': 'Arvaa tasan yksi merkki.',
      'not-callable': 'Tuo merkki ei ole koskaan piilossa.',
      'consonant-needed': 'Nyt tarvitaan konsonantti.',
      'vowel-needed': 'Nyt tarvitaan vokaali.',
      'already-chosen': 'Tuo kirjain on jo mukana.',
      'empty-solve': 'Kirjoita koko lause.',
    },
  },

  files: {
    problem: (file, problem) => `${file}: ${causeAndMend(problem)}`,
    skipReasons,
    labels: {
      file: 'Tiedosto',
      format: 'Muoto',
      encoding: 'Merkistö',
      header: 'Otsikkorivi',
      entries: 'Sanoja',
      duplicates: 'Toistoja',
      clues: 'Vihjeitä',
      categories: 'Aiheet',
      skipped: 'Ohitettu',
    },
    none: 'ei ole',
    plainText: 'teksti',
    line: (n) => `rivi ${n}`,
    more: (n) => `ja ${count(n, 'muu', 'muuta')}`,
    answers: (n) => count(n, 'hirsipuusana', 'hirsipuusanaa'),
    phrases: (n) => count(n, 'onnenpyörälause', 'onnenpyörälausetta'),
  },

  solve: {
    fit,
    letter: 'Kirjain',
    order: 'Ensimmäinen kirjain on voiton kannalta paras, ei aina todennäköisin osuma.',
    phrase: 'Luvuissa ovat mukana kaikki keskeneräiset sanat.',
    complete: 'Mitään ei ole piilossa. Kirjoita _ jokaisen puuttuvan kirjaimen tilalle.',
  },
};
