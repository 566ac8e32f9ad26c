import { myLists as pt } from '../pt/my-lists.ts';
import { count, number } from './grammar.ts';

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
    askLines: 'Uma palavra por linha, ou "palavra - dica". Uma linha vazia termina.',
    noLines: 'Digite pelo menos uma palavra.',
    aboutBuiltIn: 'Os novos jogos deixam de usar sua lista.',
    reading: { label: 'Mudar a leitura', about: 'Colunas, cabeçalho, separador, idioma e mais.' },
    forget: { label: 'Tirar de Minhas listas', about: 'O arquivo continua onde está.' },
  },

  preview: {
    ...pt.preview,
    inFile: 'No arquivo',
    roles: { answer: 'resposta', clue: 'dica', category: 'categoria', none: 'não usar' },
    entries: (n, skipped) => count(n, 'entrada', 'entradas') + (skipped > 0 ? `, ${number(skipped)} de fora` : ''),
    aboutAccept: 'Se estiver certo, aperte Enter. Suas escolhas ficam salvas.',
    doubt: (line, cause) => `Confira a linha ${line}: ${cause}.`,
    noAnswers: 'Ainda não há nada para jogar. Mude uma escolha, ou salve a lista com uma palavra por linha.',
    sections: { label: 'Partes', about: 'As planilhas ou seções que entram no jogo.' },
    separator: { label: 'Separador', about: 'O que fica entre uma resposta e a dica.' },
    ownSeparator: { label: 'Outro separador', about: 'Digite o sinal ou a palavra que divide as linhas.' },
    header: { label: 'Primeira linha', about: 'Um cabeçalho ou um título não entra no jogo.' },
    isPlayed: 'entra no jogo',
    encoding: { label: 'Codificação', about: 'Mude até as letras ficarem certas.' },
  },
};
