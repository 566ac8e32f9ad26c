import type { myLists as en } from '../en/my-lists.ts';

export const myLists: typeof en = {
  myLists: {
    title: 'Mis listas',
    tagline: 'tus palabras',
    about: 'Abre un archivo o escribe una lista, y juégala como quieras.',
    untitled: 'Tu lista',
    inPlay: 'en juego',
    openFile: 'Abrir un archivo',
    askFile: 'Arrastra aquí un archivo o escribe su nombre. Enter sin más muestra la carpeta.',
    typeName: 'Escribe un nombre…',
    up: 'Subir una carpeta',
    newList: 'Lista nueva',
    aboutNewList: 'Escribe o pega tus palabras. Se guardan para otro día.',
    askTitle: '¿Cómo se llama la lista?',
    titleTaken: 'Ya tienes una lista con ese nombre. Elige otro.',
    askLines: 'Una palabra por línea, o "palabra - pista". Una línea vacía termina.',
    noLines: 'Escribe al menos una palabra.',
    builtIn: 'Volver a las palabras del juego',
    aboutBuiltIn: 'Las partidas nuevas dejan de usar tu lista.',
  },
};
