export const PICTURE_STYLES = `
.gfe-picture { flex: 1; position: relative; min-height: 0 }
.gfe-picture > .gameflag { position: absolute !important; inset: 0 !important; width: 100% !important; height: 100% !important; margin: 0 !important }`;
