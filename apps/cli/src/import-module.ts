/** `import()`, in a file that Node loads itself: code that comes from the code cache cannot use it. */
export const importModule = (url: string): Promise<Record<string, unknown>> => import(url);
