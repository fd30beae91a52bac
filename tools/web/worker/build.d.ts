/** The build writes this at the worker's top. A change in it makes browsers install it afresh. */
declare const BUILD: { id: string; files: string[]; sizes: Record<string, number> };
