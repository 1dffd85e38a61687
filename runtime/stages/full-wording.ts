import { explain, wordIssue } from './explain.ts';
import { explainSyntax } from './explain-syntax.ts';
import type { Wording } from './wording.ts';

export const FULL_WORDING: Wording = { explainSyntax, wordIssue, explain };
