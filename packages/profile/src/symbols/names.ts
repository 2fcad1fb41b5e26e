/** What GCC, LLVM and rustc add to a function's name: for a clone or a part of it, or to make it unique. */
const SUFFIXES =
  /(?: \[clone [^\]]*\]| \(\.[\w.]+\)|\.(?:constprop|isra|part|cold|lto_priv|localalias|llvm|__uniq|specialized|argprom|argelim|warm)(?:\.\w+)*?(?:\.\d+)*|(?<=^\w+)\.\d+|::h[\da-f]{16})+$/;

/** A demangled symbol as the source has it, which stays the same from one build to the next. In Go, `main.cold` is a name. */
export function plainName(symbol: string, isGo: boolean): string {
  const name = symbol.replace(/@@?[\w.]+(?: \(\d+\))?$/, "");
  return isGo ? name : name.replace(SUFFIXES, "");
}

/** V8's name for a JavaScript function: its tier, then the function's own name, and where it starts. */
export const V8_NAME = /^(?:JS|LazyCompile|Function):[*~^+]?(.*?) (\S.*?):\d+(?::\d+)?$/;

/** A name as the source would spell it: with no arguments of generics, and a method under its type alone. */
function spelledAsInSource(name: string): string {
  let plain =
    V8_NAME.exec(name)?.[1] ??
    name
      .replace(/\(\*([^)]+)\)(?=\.)/, "$1")
      .replaceAll("::<", "<")
      .replaceAll(") -> ", ") ");
  // Innermost first. Rust writes a method as `<Type as Trait>::method` or `<Type>::method`.
  for (let before = ""; before !== plain; ) {
    before = plain;
    plain = plain
      .replace(/(?<=\w)(?:<[^<>]*>|\[[^[\]]+\])/g, "")
      .replace(/^<([^<>]+?)(?: as [^<>]+)?>(?=::)/, "$1");
  }
  return plain;
}

/** Whether a user who wrote `wanted` meant this function: its whole name, or that without parameters, generics or scopes. */
export function isCalled(name: string, wanted: string): boolean {
  if (!name.includes(/\w*$/.exec(wanted)?.[0] ?? "")) return false;
  return endsIn(name, wanted) || endsIn(spelledAsInSource(name), wanted);
}

function endsIn(name: string, wanted: string): boolean {
  for (let at = name.indexOf(wanted); at >= 0; at = name.indexOf(wanted, at + 1)) {
    const before = name.slice(0, at);
    const starts = at === 0 || (/(::|[ .])$/.test(before) && !isInsideBrackets(before));
    const after = name.slice(at + wanted.length);
    if (
      starts &&
      /^(\[abi:\w+\])*(<.*>)?(\(.*\)( const| volatile| &&?)*)?$/.test(after) &&
      !hasInnerScope(after)
    )
      return true;
  }
  return false;
}

const depthOf = (text: string): number =>
  (text.match(/[(<]/g)?.length ?? 0) - (text.match(/[)>]/g)?.length ?? 0);

const isInsideBrackets = (before: string): boolean => depthOf(before) > 0;

/** As in `f(int)::{lambda()#1}::operator()()`, which is not `f`. */
const hasInnerScope = (after: string): boolean =>
  [...after.matchAll(/::/g)].some(({ index }) => depthOf(after.slice(0, index)) === 0);
