import { balloons } from './balloons.ts';
import { flower } from './flower.ts';
import { gallows } from './gallows.ts';
import { garden } from './garden.ts';
import { snowman } from './snowman.ts';

export const SCENES = { gallows, snowman, flower, balloons, garden } as const;

export type SceneName = keyof typeof SCENES;
