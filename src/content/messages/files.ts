// Problems with a file or a folder as a whole: its name, its place, its size and what is hidden inside it.
import { LIMITS, megabytes } from "../limits";
import { didYouMean, joinWords, quote, shellWord } from "../wording";
import type { Catalogue, NoValues } from "./vocabulary";

interface Sheet {
  /** Its path as a command would name it. */
  path: string;
  year?: string;
  /** The list that its name suggests, and all the lists that a sheet can fill. */
  list?: string;
  lists: string[];
  isPublished: boolean;
}

const megapixels = (pixels: number): string => `${Math.ceil(pixels / 1e6)} megapixels`;

export const FILE_MESSAGES = {
  "no-site-file": (_: NoValues) => [
    "This file is missing, and every content folder needs it.",
    "Restore it, or point CONTENT_DIR at the folder that holds it.",
  ],
  "no-event-file": ({ year }: { year: string }) => [
    "This file is missing, and every edition needs it.",
    `Create it, with at least { "name": "…" }, or remove the folder ${year}.`,
  ],
  "unreadable-file": (_: NoValues) => [
    "This file cannot be opened.",
    "Check that it is there and that you may read it.",
  ],
  "unreadable-folder": (_: NoValues) => [
    "This folder cannot be opened.",
    "Check that you are allowed to read it.",
  ],
  "link-out-of-folder": (_: NoValues) => [
    "This is a link or shortcut that does not lead to a file in the content folder.",
    "Put a copy of the real thing here instead.",
  ],
  "text-too-large": ({ size }: { size: number }) => [
    `This file is ${megabytes(size)}; the limit is ${megabytes(LIMITS.textFileBytes)}.`,
    "Take out what does not belong in it.",
  ],
  "not-text": (_: NoValues) => [
    "This file is not plain text, or is saved in an encoding that cannot be read for sure.",
    "Save it again as UTF-8.",
  ],
  "not-utf-8": ({ encoding }: { encoding: string }) => [
    `This file is not UTF-8, and was read as ${encoding}.`,
    "See that its accents and other letters show rightly, and save it again as UTF-8.",
  ],
  "export-as-schedule": (_: NoValues) => [
    "This is a pretalx or frab export, not a list of sessions.",
    "Move it out of the content folder, then run: npm run import -- pretalx FILE",
  ],
  misplaced: ({ name, isOfSite }: { name: string; isOfSite: boolean }) => [
    `${name} is not read in this folder.`,
    `Move it to ${isOfSite ? "the top of the content folder" : "an edition's own folder"}.`,
  ],
  "misspelt-name": ({ name, guess, kind }: { name: string; guess: string; kind: "file" | "folder" }) => [
    `${quote(name)} is not a known ${kind} name.`,
    didYouMean(guess, `Remove the ${kind}.`),
  ],
  "not-a-gallery-photo": ({ name }: { name: string }) => [
    `${quote(name)} is not a photo that a gallery can show, so it is left out.`,
    "A gallery takes JPEG, PNG, WebP, AVIF and HEIC. Convert the file or remove it.",
  ],
  "unread-file": ({ name }: { name: string }) => [
    `${quote(name)} is not a file that the site reads.`,
    /\.md$/i.test(name)
      ? "To make it a page, move it to pages/. Otherwise remove it."
      : "To publish it as a download, move it to an edition's files/. Otherwise remove it.",
  ],
  "photo-in-files": ({ year }: { year: string }, say) => [
    `A photo in ${say.file("files/")} would be published as it is, with any GPS position in it.`,
    `Move it to ${say.file(`${year}/gallery/`)}, or beside the file that names it.`,
  ],
  "folder-in-gallery": ({ year }: { year: string }, say) => [
    "A gallery does not look inside folders, so this file is left out.",
    `Move it to ${say.file(`${year}/gallery/`)} itself.`,
  ],
  sheet: ({ path, year, list, lists, isPublished }: Sheet) => {
    const command = `npm run import -- ${list ?? "ambassadors"} ${shellWord(path)}${year ? ` --year ${year}` : ""}`;
    const steps = [
      /\.(xls|ods|numbers)$/i.test(path) && "Save it as .xlsx or .csv, and use that name in the command.",
      `Import it, then move it out of the content folder: ${command}`,
      !list &&
        `(or ${joinWords(
          lists.filter((name) => name !== "ambassadors"),
          "or",
        )} in place of ambassadors)`,
    ];
    return [
      isPublished
        ? "This sheet is published as a download, with every column in it."
        : "The site does not read sheets, and whatever this one holds is public if the repository is.",
      steps.filter(Boolean).join(" "),
    ];
  },
  "download-too-large": ({ size, staticFile }: { size: number; staticFile?: string }) => [
    `${staticFile ? `The project's static/${staticFile}` : "This file"} is ${megabytes(size)}, and Cloudflare Pages refuses a file over ${megabytes(LIMITS.hostedFileBytes)}.`,
    "Make it smaller, or put it on a file host and link to it there.",
  ],
  "position-in-video": (_: NoValues) => [
    "This video holds the GPS position where it was filmed. The site leaves that out, but the repository itself may be public.",
    "Add it through the editor, which removes the position, or export it again without its location.",
  ],
  "position-in-download": (_: NoValues) => [
    "A photo or video inside this file holds the GPS position where it was taken, and the file is published as it is.",
    "Export the photo again without its location, and make the file anew.",
  ],
  "position-in-photo": (_: NoValues) => [
    "This photo holds the GPS position where it was taken. The site leaves that out, but the repository itself may be public.",
    "Export the photo again without its location.",
  ],
  "unreadable-image": ({ format }: { format?: string }) => [
    format
      ? `This is a ${format.toUpperCase()} image, whatever its name says.`
      : "This file cannot be read as an image: it is damaged, empty or of another kind.",
    "Save it again as JPEG or PNG, or remove it.",
  ],
  "misnamed-image": ({
    extension,
    format,
    rightName,
  }: {
    extension: string;
    format: string;
    rightName: string;
  }) => [
    `This file is named ${extension}, but holds ${format.toUpperCase()} data.`,
    `Rename it to "${rightName}", here and wherever it is named.`,
  ],
  "flawed-drawing": ({ flaw }: { flaw: string }) => [
    `This drawing ${flaw}, so it will not show as it should.`,
    "Export it again as a PNG with a clear background, or as a plain SVG with its colours and pictures inside it.",
  ],
  "too-many-pixels": ({ pixels }: { pixels: number }) => [
    `This image has ${megapixels(pixels)}; the limit is ${megapixels(LIMITS.photoPixels)}.`,
    "Save a smaller copy.",
  ],
  "image-too-large": ({ size }: { size: number }) => [
    `This image is ${megabytes(size)}; the limit is ${megabytes(LIMITS.photoBytes)}.`,
    "Save a smaller copy.",
  ],
  "moving-picture": (_: NoValues, say) => [
    "This picture moves, but the site shows only its first frame.",
    `To show it moving, save it as an MP4 video in an edition's ${say.file("files/")}, and link to that.`,
  ],
  "bad-page-name": ({ guess }: { guess: string }) => [
    'A page\'s file name is its address, so it holds only letters, digits, "-" and "_", then ".md".',
    didYouMean(guess, "Choose another name."),
  ],
  "bad-post-name": ({ year, badDate, guess }: { year: number; badDate?: string; guess?: string }) => [
    badDate
      ? `${quote(badDate)} is not a day of the calendar.`
      : `A post's file name is its day and then its address, like "${year}-06-01-deadline-moved.md".`,
    didYouMean(guess, "Rename the file, with the year first, then the month and the day."),
  ],
  "address-taken": ({ path, holder, isPost }: { path: string; holder: string; isPost: boolean }) => [
    `The address ${path} is taken by ${holder || "another part of the site"}.`,
    isPost ? "Change what follows the date in the file's name." : "Rename the file.",
  ],
  "edition-exists": ({ year }: { year: number }) => [
    `The edition of ${year} exists already.`,
    "Edit the files in it instead.",
  ],
  "no-edition-to-copy": (_: NoValues) => [
    "There is no edition to start from.",
    "Restore the folder of an earlier year.",
  ],
  "no-event-to-copy": (_: NoValues) => [
    "A new edition starts from this file.",
    "See that it is there and whole.",
  ],
  "no-image-to-copy": ({ named, isThere }: { named: string; isThere: boolean }) => [
    `The image ${quote(named)} ${isThere ? "cannot be opened" : "is missing"}.`,
    "Put it there, or stop naming it.",
  ],
} satisfies Catalogue;
