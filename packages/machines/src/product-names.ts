/**
 * Marketing names, each with the name of its model. The text is in lower case with single spaces and without "pro",
 * and the first row that matches wins. Names that span several generations are left out. A model that is named here
 * and not built in is reported as not modelled.
 */
export const PRODUCT_NAMES: readonly (readonly [pattern: RegExp, model: string])[] = [
  // Desktop parts that are really server parts come before their series.
  [/\bi7[- ]?(39\d0|3820)[kx]?\b/, "jaketown"],
  [/\bi7[- ]?(49\d0[kx]|4820k)\b/, "ivytown"],
  [/\bi7[- ]?5[89]\d0[kx]\b/, "haswellx"],
  [/\bi7[- ]?6[89]\d0[kx]\b/, "broadwellx"],
  [/\bi[79][- ]?[79][89]\d0xe?\b/, "skylakex"],
  [/\bi9[- ]?109\d0xe?\b/, "cascadelakex"],

  [/\bi3[- ]?8121u\b/, "cannonlake"],
  [/\bi[357][- ]?10\d\dn?g\d\b/, "icelake"],
  [/\bi[3579][- ]?11(\d\dg\w{1,2}|\d{3}(h[ek]?|k?b))\b|\bw-11\d{3}m|\bpentium gold 7505\b/, "tigerlake"],
  [/\bi[579][- ]?11\d00(k?f?|t)\b|\be-23\d\d|\bw-13\d\d/, "rocketlake"],
  [/\b(i3-|core 3 |intel |processor |^)n(9[57]|[12][05]0|3[05][05])\b/, "alderlaken"],
  [/\bi[3579][- ]?1[234](\d{3}[a-z]*|\d\d[a-z]+)\b|\bcore [3579] (processor )?[12]\d0[hu]/, "alderlake"],
  [
    /\bpentium gold (g74|850)\d|\bceleron g69\d\d|\bintel (processor )?300t?$|\be-24\d\d|\bxeon 63\d\dp\b/,
    "alderlake",
  ],
  [/\bi[3579][- ]?([6-9]|10)\d{3}[a-z]*\b|\b[im][357]-[67]y\d\d/, "skylake"],
  [/\bpentium (gold )?(cpu )?(g(4[4-6]|[56][4-6])\d\d|[456]4\d\d[uy]|6500y)/, "skylake"],
  [/\be3[- ]1[25]\d\d[a-z]?[ _-]?v[56]\b|\be-2[12]\d\d|\bw-(12\d\d|10\d{3}m)/, "skylake"],
  [/\bi[357][- ]?5\d{3}[a-z]*\b|\be3[- ]12\d\dl?[ _-]?v4\b/, "broadwell"],
  [/\bi[357][- ]?4\d{3}[a-z]*\b|\be3[- ]12\d\dl?[ _-]?v3\b/, "haswell"],
  [/\bi[357][- ]?3\d{3}[a-z]*\b|\be3[- ]12\d\dl?[ _-]?v2\b/, "ivybridge"],
  [/\bi[357][- ]?2\d{3}[a-z]*\b|\be3[- ]?12\d\dl?\b(?![ _-]?v\d)/, "sandybridge"],
  [/\bi7[- ](cpu )?(9[2-7]5|9[2-6]0|8[67][05])\b|\bxeon (cpu )?[elwx]55\d\d\b/, "nehalemep"],
  // The U parts of the second series have Meteor Lake's cores.
  [/\bultra [3579] (processor )?(1\d\d[hu]l?|2\d\du)\b/, "meteorlake"],
  [/\bultra [579] (processor )?2\d\dv\b/, "lunarlake"],
  [/\bultra [3579] (processor )?2\d\d(k?f?|t|hx)\b/, "arrowlake"],
  [/\bultra [579] (processor )?2\d\dh\b/, "arrowlakeh"],
  [/\bultra x?[579] (processor )?3\d\dh?\b/, "pantherlake"],

  [/\be[57][- ]?\d{4}[a-z]?[ _-]?v2\b/, "ivytown"],
  [/\be[57][- ]?\d{4}[a-z]?[ _-]?v3\b/, "haswellx"],
  [/\be[57][- ]?\d{4}[a-z]?[ _-]?v4\b/, "broadwellx"],
  [/\be5[- ][124][46]\d\d[a-z]?\b(?![ _-]?v\d)/, "jaketown"],
  [/\bd-1[56]\d\d/, "broadwellde"],
  // Pentiums and Athlons are gold and silver too.
  [
    /(?<!(pentium|athlon) )\b(bronze 3|silver 4|gold [56]|platinum [89])1\d\d|\b(w-[23]|d-2)1\d\d/,
    "skylakex",
  ],
  [
    /(?<!(pentium|athlon) )\b(bronze 3|silver 4|gold [56]|platinum [89])(2\d\d|3\d\dh)|\bw-[23]2\d\d/,
    "cascadelakex",
  ],
  [/(?<!(pentium|athlon) )\b(silver 4|gold [56]|platinum 8)3\d\d|\bw-33\d\d|\bd-[12][78]\d\d/, "icelakex"],
  [
    /(?<!(pentium|athlon) )\b(bronze 3|silver 4|gold [56]|platinum 8|max 9)4\d\d|\bw[3579]-[23][45]\d\d/,
    "sapphirerapids",
  ],
  [/(?<!(pentium|athlon) )\b(bronze 3|silver 4|gold [56]|platinum 8)5\d\d/, "emeraldrapids"],
  [/\bxeon (6 )?6[579]\d\dp\b/, "graniterapids"],
  [/\bxeon (6\+ )?6\d{3}e\+/, "clearwaterforest"],
  [/\bxeon (6 )?6\d{3}e\b/, "sierraforest"],

  // A code name beside "Xeon" or "server" is the server part's, as in QEMU's "Intel Xeon Processor (Skylake)".
  [/^(?=.*\b(xeon|server)\b)(?!.*\be3).*\bsandy ?bridge\b/, "jaketown"],
  [/^(?=.*\b(xeon|server)\b)(?!.*\be3).*\bivy ?bridge\b/, "ivytown"],
  [/^(?=.*\b(xeon|server)\b)(?!.*\be3).*\bhaswell\b/, "haswellx"],
  [/^(?=.*\b(xeon|server)\b)(?!.*\be3).*\bbroadwell\b/, "broadwellx"],
  [/^(?=.*\b(xeon|server)\b)(?!.*\be3).*\bsky ?lake\b/, "skylakex"],
  [/^(?=.*\b(xeon|server)\b).*\bice ?lake\b/, "icelakex"],

  // From the 7000 series on, a laptop Ryzen's third digit is its generation of Zen.
  [/\bryzen [3579] 7\d2[05][cu]|\bathlon (gold|silver) (7\d20|4150)/, "amdzen2"],
  [/\bryzen [3579] 7\d3[056](c|u|hs?)/, "amdzen3"],
  [
    /\bepyc (embedded )?[37]\w\d1p?\b|\bryzen [357] ([12]\d\d0|3\d\d0(ge?|[cuh])\b)|\bthreadripper [12]9\d0/,
    "amdzen1",
  ],
  [/\bathlon (gold |silver )?(3\d{3}|[23]\d0(ge|u))|\bryzen embedded (v1|r[12])\d{3}/, "amdzen1"],
  [
    /\bepyc 7\w\w2p?\b|\bryzen [3579] ([34]\d\d[05]|5[357]00u)|\bthreadripper 39\d\d|\bryzen embedded v2/,
    "amdzen2",
  ],
  [/\bepyc 7\w\w3[cpx]?\b|\bryzen [3579] [56]\d\d[05]|\bthreadripper 59\d\d|\bryzen embedded v3/, "amdzen3"],
  [
    /\bepyc [489]\w\w4[a-z]*\b|\bryzen [3579] ([78]\d\d[05]|2[1-7]0\b)|\bthreadripper 79\d\d|\bryzen z1\b/,
    "amdzen4",
  ],
  [
    /\bepyc [489]\w\w5[a-z]*\b|\bryzen [3579] 9\d\d[05]|\bthreadripper 99\d\d|\bryzen ai .*\b[34]\d[05]\b/,
    "amdzen5",
  ],
  [/\bzen ?4c\b/, "amdzen4"],
  [/\bzen ?5c\b/, "amdzen5"],
  [/\bepyc 9\w\w6[a-z]*\b/, "amdzen6"],
  [/\bhygon c86 [357][1-3]\d\d|\bdhyana\b/, "hygon"],

  [/\bk[xh]-?(u?5\d{3}|2\d{4})[a-z]?\b/, "wudaokou"],
  [/\bk[xh]-?(u?6\d{3}|3\d{4})[a-z]?\b/, "lujiazui"],

  [/\bgraviton ?2\b|\baltra\b/, "neoverse-n1"],
  [/\bgraviton ?3e?\b/, "neoverse-v1"],
  [/\bgraviton ?4\b|\baxion\b|\bgrace\b|\bg[bh]200\b/, "neoverse-v2"],
];
