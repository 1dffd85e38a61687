import { defineScreen } from 'gameflag';

// A save must name a screen. This one is never run.
export default defineScreen({ main() {} });
