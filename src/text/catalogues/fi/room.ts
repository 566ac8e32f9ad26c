import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const room: Pick<Catalogue, 'room'> = {
  room: {
    team: (n) => `Joukkue ${n}`,
    word: (n, of) => `Sana ${n}/${of}`,
    secondsLeft: (n) => `Aikaa on ${count(n, 'sekunti', 'sekuntia')}.`,
    standings: 'Tilanne',
    ownEnding: { won: 'Keksit sen!', lost: 'Elämät loppuivat.' },
    done: (name, done, total) => `${name} on valmis (${done}/${total}).`,
    waiting: 'Odotetaan muita.',
    waitingForHost: 'Odotetaan, että vetäjä aloittaa uuden pelin.',
    watching: 'Peli on jo alkanut, joten olet katsomossa. Pääset mukaan seuraavaan.',
    notNow: 'Juuri nyt ei ole pelattavaa, eikä tästä tullut virhettä. /ohje luettelee komennot.',
    youAreIn: 'Olet huoneessa.',
    joined: (name) => `${name} liittyi.`,
    isAway: (name) => `${name} on poissa.`,
    isBack: (name) => `${name} palasi.`,
    removed: (name) => `${name} poistettiin.`,
    guest: (n) => `Vieras ${n}`,
    renamed: (old, name) => `${old} on nyt nimeltään ${name}.`,
    botPlays: (name) => `Botti tuuraa pelaajaa ${name}.`,
    idle: (name, seconds) => `${name}, tee siirto ${seconds} sekunnin kuluessa, tai peli jatkuu ilman sinua.`,
    nameHeld: (name, asked) =>
      `${name} pyysi nimeä ”${asked}”. /allow ${name} hyväksyy sen, ja /rename ${name} = <nimi> antaa toisen.`,
    yourNameHeld: (name) => `Pelaat nimellä ${name}, kunnes vetäjä hyväksyy tai vaihtaa nimesi.`,
    mayComeBack: (name) => `${name} voi nyt liittyä samalla nimellä miltä tahansa laitteelta ja pitää paikkansa.`,
    noTurnForBot: 'Juuri nyt ei ole vuoroa, jonka botti voisi pelata.',
    noNameHeld: 'Tämän pelaajan nimi ei odota hyväksyntää.',
    howToRename: 'Kirjoita /rename <nimi> = <uusi nimi>.',
    stopReasons: {
      'time-up': 'Aika loppui.',
      skipped: 'Vetäjä ohitti tämän sanan.',
      away: 'Olit poissa, joten muut jatkoivat.',
      idle: 'Muut jatkoivat, koska et arvannut mitään.',
      late: 'Tämä sana on jo alkanut, joten pääset mukaan seuraavaan.',
    },
    reconnecting: 'Yhteys katkesi. Yritetään uudelleen…',
    reconnected: 'Yhteys toimii taas.',
    paused: 'Vetäjä pani pelin tauolle.',
    goesOn: 'Peli jatkuu.',
    locked: 'Huone on lukittu: uusia pelaajia ei oteta.',
    unlocked: 'Huone on taas auki.',
    nobody: 'Kukaan ei ole vielä liittynyt.',
    noSuchGuest: 'Sen nimistä pelaajaa ei ole. /guests luettelee pelaajat.',
    alreadyPlaying: 'Peli on jo käynnissä.',
    howToStart: 'Kirjoita /start, kun kaikki ovat mukana. /ohje luettelee komennot.',
    howToPlayAgain: '/start aloittaa uuden pelin, ja /lopeta sulkee huoneen.',
    hostCommands:
      'Vetäjän komennot: /start, /pause, /skip, /bot (botti pelaa tämän vuoron), /lock, /unlock, /guests, /remove <nimi>, /back <nimi> (päästää takaisin miltä tahansa laitteelta), /allow <nimi>, /rename <nimi> = <uusi nimi>.',
    otherAddresses: (addresses) => `Jos osoite ei aukea, kokeile näitä: ${addresses}`,
    reach: {
      machine: 'Huoneeseen pääsee vain tältä koneelta.',
      network: 'Kuka tahansa samassa verkossa pääsee koodilla mukaan. Liikennettä ei salata.',
      tunnel: 'Kuka tahansa pääsee tällä osoitteella mukaan. Huone ei itse salaa liikennettä.',
      wsl: 'Puhelimet eivät pääse WSL:n sisällä olevaan huoneeseen. Avaa huone Windowsista tai lisää .wslconfig-tiedostoon networkingMode=mirrored ja käynnistä WSL uudelleen.',
    },
    nobodyCame:
      'Eikö ketään näy? Koneen palomuuri voi estää Node.js:n, tai wifi voi eristää laitteet toisistaan. Kokeile silloin puhelimen jakamaa verkkoa.',
    cannotListen: {
      port: (port) =>
        `Portti ${port} on varattu tai kielletty. Valitse toinen valitsimella --port; --port 0 ottaa minkä tahansa vapaan.`,
      stillOpen: (port) =>
        `Huoneen portti ${port} on käytössä. Jos huone on yhä auki toisessa päätteessä, jatka siellä; muuten sulje porttia käyttävä ohjelma.`,
      address: (address) =>
        `Tällä koneella ei ole osoitetta ${address}. Anna valitsimelle --bind koneen oma osoite tai jätä valitsin pois.`,
    },
    problems: {
      'name-needed': 'Kirjoita nimesi tai anna se valitsimella --name.',
      'name-taken': 'Nimi on jo käytössä. Valitse toinen.',
      'name-blank': 'Nimi ei voi olla tyhjä. Kirjoita nimesi.',
      'name-too-long': 'Nimi on liian pitkä. Käytä enintään 30 merkkiä.',
      'wrong-code': 'Huoneen koodi on väärä. Tarkista se vetäjän näytöltä.',
      'too-many-tries': 'Liian monta väärää koodia. Odota minuutti ja yritä uudelleen.',
      'other-protocol':
        'Huoneessa on käytössä eri hangwheel-versio. Käytä samaa versiota kuin vetäjä tai liity selaimella.',
      locked: 'Huone on lukittu. Pyydä vetäjää avaamaan se.',
      full: 'Huone on täynnä. Pyydä vetäjää tekemään tilaa.',
      removed: 'Vetäjä poisti sinut huoneesta.',
      replaced: 'Liityit huoneeseen muualta, joten jatka siellä.',
      closed: 'Vetäjä sulki huoneen.',
      unreachable: 'Huone ei vastaa: se voi olla suljettu. Tarkista osoite ja että olet samassa verkossa kuin vetäjä.',
    },
  },
};
