// Limits on any JSON that is read: far above real use, and there so that a wrong file is refused quickly.

export const MAX_FILE_BYTES: number = 8 * 1024 * 1024;
export const MAX_DEPTH = 64;
/** Past this many in one file, further faults are only counted. */
export const MAX_FAULTS = 500;
