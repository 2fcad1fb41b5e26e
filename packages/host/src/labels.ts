/** The labels of /proc/cpuinfo, and of lscpu in the languages that it speaks, in lower case with `|` between them. */
const WRITTEN = {
  vendor: "vendor_id|vendor id|anbieterkennung|identifiant constructeur|厂商 id",
  family:
    "cpu family|prozessorfamilie|famille de processeur|cpu 系列|cpu 家族|cpu ファミリー|familia de cpu|família da cpu|" +
    "семейство цпу|сімейство процесорів|rodzina cpu|rodina cpu|cpu-familie|cpu-familj",
  model: "model|modell|modèle|型号|型號|モデル|modelo|модель",
  stepping: "stepping|révision|步进|製程|ステッピング|revisión|passos|степпинг|модифікація|stegning",
  name:
    "model name|cpudesc|modellname|nom de modèle|型号名称|モデル名|nombre del modelo|nome do modelo|имя модели|" +
    "назва моделі|nazwa modelu|název modelu|modelnaam|modelnavn|modellnamn",
  threads:
    "thread(s) per core|thread(s) pro kern|thread(s) par cœur|每个核的线程数|每核心執行緒數|コアあたりのスレッド数|" +
    "hilo(s) de procesamiento por núcleo|thread(s) per núcleo|tópicos por núcleo|потоков на ядро|потоків на ядро|" +
    "wątków na rdzeń|vláken na jádro|draden per kern|tråde per kerne|tråd(ar) per kärna",
  sockets: "socket(s)|sockel|座|ソケット数|«socket(s)»|soquete(s)|сокетов|сокети|gniazd|patic",
  cpus: "cpu(s)|processeur(s)|nrcpus online|процесори|počet cpu",
  hypervisor:
    "hypervisor vendor|hypervisor-anbieter|constructeur d'hyperviseur|超管理器厂商|hypervisor detected",
} as const;

/** The labels under which a fact may stand. */
export const labelsOf = (fact: keyof typeof WRITTEN): string[] => WRITTEN[fact].split("|");
