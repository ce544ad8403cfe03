export interface Finding {
  readonly check: string;
  /** A fault keeps players out or puts their things at risk. */
  readonly status: "ok" | "warning" | "fault";
  readonly detail: string;
  /** What to do about it. */
  readonly mend?: string;
}

export function ok(check: string, detail: string): Finding {
  return { check, status: "ok", detail };
}

export function warning(check: string, detail: string, mend: string): Finding {
  return { check, status: "warning", detail, mend };
}

export function fault(check: string, detail: string, mend: string): Finding {
  return { check, status: "fault", detail, mend };
}
