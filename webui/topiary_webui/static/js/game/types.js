// What the server tells of a game. topiary_webui/games/view.py has the same names, with their meanings.

/**
 * @typedef {import("../board/faces.js").Tile} Tile
 * @typedef {import("../board/geometry.js").Point} Point
 * @typedef {(string | {text: string, species?: string, number?: number, colour?: string})[]} Parts
 * @typedef {"photo" | "garden" | "questions" | "whose" | "result"} Step
 *
 * @typedef {object} Visitor
 * @property {string} colour
 * @property {string} spot
 * @property {number} sight
 * @property {number} bonus
 * @property {number} total
 * @property {{cell: string, points: number}[]} line
 * @property {string[]} seen
 * @property {string[][]} pairs
 *
 * @typedef {Tile & {points: number, reason: Parts}} Held
 * @typedef {{tiles: Held[], score: number | null, would_score: Tile[]}} Hand
 * @typedef {{garden: Record<string, Tile>, visitors: Visitor[], hands: Record<string, Hand>}} Table
 *
 * @typedef {object} Answer
 * @property {string} label
 * @property {Parts} parts
 * @property {Parts[]} also
 * @property {string[]} changes
 * @property {Tile | null} tile
 * @property {{colour: string, spot: string}[]} figures
 *
 * @typedef {object} Doubt
 * @property {string} about
 * @property {string} key
 * @property {string} message
 * @property {Parts} parts
 * @property {string | null} picture
 * @property {number | null} hand_tile
 * @property {{kind: string, outlines: Point[][]} | null} flaw
 * @property {string | null} note
 * @property {Answer[]} answers
 * @property {boolean} passed_over
 * @property {boolean} to_ask
 *
 * @typedef {object} Photo
 * @property {string} whole
 * @property {string | null} garden
 * @property {Point} size
 * @property {Point[] | null} corners
 * @property {Record<string, Point>} centres
 * @property {Record<string, Point>} feet
 * @property {number} count
 * @property {boolean} read
 *
 * @typedef {{at: Point, radius: number, picture: string, pictures: string[], colour: string | null, nobodys: boolean}} Lying
 * @typedef {{name: string, slot: number, cells: string[], picture: string | null}} Species
 *
 * @typedef {object} Facts
 * @property {string} id
 * @property {number} revision
 * @property {string} played
 * @property {Step} step
 * @property {{turn_order?: string[], turns?: object[]}} game
 * @property {{kind: string, parts: Parts, places: string[]}[]} reasons
 * @property {{places: string[]}[]} faults
 * @property {Parts[]} notes
 * @property {Doubt[]} doubts
 * @property {string | null} tie
 * @property {boolean} needs_turn_order
 * @property {string[]} seating
 * @property {Record<string, string>} usual_names
 * @property {Lying[]} table_hands
 * @property {Species[]} species
 * @property {string | null} new_species
 * @property {Photo | null} photo
 * @property {string | null} problem
 * @property {boolean} sample
 * @property {boolean} hide_totals
 * @property {boolean} confirmed
 * @property {boolean} checked
 * @property {boolean} can_undo
 * @property {boolean} can_teach
 * @property {boolean} taught
 * @property {string} [duplicate_of]
 * @property {boolean} separate
 * @property {{name: string | null, progress: string | null, off: boolean, damage: Parts[]}} box
 * @property {string | null} bg_stats
 * @typedef {Facts & Table & import("../players.js").Ranking} View
 *
 * @typedef {object} Screen One step, as it is laid out.
 * @property {unknown} title
 * @property {unknown} [picture]
 * @property {unknown} body
 * @property {string} [kind] For the stylesheet, where a step has several layouts.
 */

export {};
