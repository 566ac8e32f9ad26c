import type { myLists as en } from '../en/my-lists.ts';

export const myLists: typeof en = {
  myLists: {
    title: 'As minhas listas',
    tagline: 'as suas palavras',
    about: 'Abra um ficheiro ou escreva uma lista, e jogue como quiser.',
    untitled: 'A sua lista',
    inPlay: 'em jogo',
    openFile: 'Abrir um ficheiro',
    askFile: 'Arraste um ficheiro para aqui ou escreva o nome. Só Enter mostra a pasta.',
    typeName: 'Escreva um nome…',
    up: 'Subir uma pasta',
    newList: 'Nova lista',
    aboutNewList: 'Escreva ou cole as palavras. Ficam guardadas para a próxima.',
    askTitle: 'Como se chama a lista?',
    titleTaken: 'Já tem uma lista com esse nome. Escolha outro.',
    askLines: 'Uma palavra por linha, ou "palavra - pista". Uma linha vazia termina.',
    noLines: 'Escreva pelo menos uma palavra.',
    builtIn: 'Voltar às palavras do jogo',
    aboutBuiltIn: 'Os novos jogos deixam de usar a sua lista.',
  },
};
