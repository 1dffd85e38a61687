import { defineScreen } from 'gameflag';

// Never shown: index.html redirects it.
export default defineScreen({ main() {} });
