import { defineConfig } from 'vite';
import { gameflag } from './tools/vite/index.ts';

export default defineConfig({ plugins: [gameflag()] });
