export const FORM_STYLES = ``;
