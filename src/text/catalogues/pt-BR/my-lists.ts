import { myLists as pt } from '../pt/my-lists.ts';

export const myLists: typeof pt = {
  myLists: {
    ...pt.myLists,
    title: 'Minhas listas',
    tagline: 'suas palavras',
    about: 'Abra um arquivo ou digite uma lista, e jogue como quiser.',
    untitled: 'Sua lista',
    openFile: 'Abrir um arquivo',
    askFile: 'Arraste um arquivo para cá ou digite o nome. Só Enter mostra a pasta.',
    typeName: 'Digite um nome…',
    aboutNewList: 'Digite ou cole as palavras. Elas ficam salvas para a próxima.',
    askTitle: 'Qual é o nome da lista?',
    titleTaken: 'Você já tem uma lista com esse nome. Escolha outro.',
    askLines: 'Uma palavra por linha, ou "palavra - dica". Uma linha vazia termina.',
    noLines: 'Digite pelo menos uma palavra.',
    aboutBuiltIn: 'Os novos jogos deixam de usar sua lista.',
  },
};
