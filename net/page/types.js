// The `view` frame, as the structs in net/src/room/page.rs and net/src/games/*/view.rs write it.
// Only the type checker reads this file, so it is not among those that are served.

/**
 * @typedef {object} View
 * @property {string} token
 * @property {"lobby" | "playing" | "choosing"} stage
 * @property {string} rules
 * @property {number} best_of
 * @property {number | null} timer
 * @property {string | null} host
 * @property {boolean} is_family_table
 * @property {boolean} waits_for_absent
 * @property {boolean} is_inside
 * @property {number | null} you
 * @property {(Member | null)[]} seats
 * @property {number} watchers
 * @property {boolean} may_watch
 * @property {Profile[]} profiles
 * @property {{ kind: "draw" | "take-back", by: number } | null} offer
 * @property {string[]} commands
 * @property {Round | null} round
 */

/** @typedef {{ name: string, portrait: number | null, level?: string | null }} Player */
/** @typedef {Player & { is_seated: boolean }} Profile */

/**
 * @typedef {object} Attendance
 * @property {"here" | "away" | "stood-in"} presence
 * @property {boolean} is_ready
 * @property {boolean} has_voted
 * @property {boolean} has_resigned
 */

/** @typedef {Player & Attendance} Member */
/** @typedef {{ left: number, is_running: boolean }} Clock */

/**
 * @typedef {object} Round
 * @property {string} turn
 * @property {number} number
 * @property {number[]} waiting
 * @property {boolean} is_paused
 * @property {(Clock | null)[]} clocks
 * @property {Clock | null} roll_in
 * @property {number} timeouts
 * @property {number[]} series_wins
 * @property {number[]} wins
 * @property {Result | null} result
 * @property {Board | QwixxTable} table
 */

/**
 * @typedef {object} Result
 * @property {number[]} winners
 * @property {number | null} forfeited
 * @property {boolean} is_agreed_draw
 * @property {number[] | null} series_winners
 * @property {string | null} record
 */

/**
 * @typedef {object} Board
 * @property {"tictactoe"} game
 * @property {number} width
 * @property {number} height
 * @property {number} line
 * @property {string} mode
 * @property {number[]} marks
 * @property {string} cells
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {number | null} last
 * @property {number | null} fading
 * @property {number[][]} lines
 * @property {(number | null)[]} taps
 * @property {{ cell: number, play: string, sends?: number[] }[]} moves
 * @property {string} [boards]
 */

/**
 * @typedef {object} QwixxTable
 * @property {"qwixx"} game
 * @property {"rolling" | "white" | "colour" | "over"} phase
 * @property {number} turn
 * @property {number} roller
 * @property {(number | null)[] | null} dice
 * @property {number | null} white_sum
 * @property {SheetRow[]} rows
 * @property {Card[]} cards
 * @property {string[]} picked
 * @property {string | null} roll
 * @property {Choice | null} choice
 */

/**
 * @typedef {object} SheetRow
 * @property {number} index
 * @property {string | null} colour
 * @property {boolean} is_locked
 * @property {number[]} numbers
 * @property {(string | null)[]} colours
 */

/**
 * @typedef {object} Card
 * @property {number} score
 * @property {number} penalties
 * @property {{ boxes: string, crosses: number, has_lock: boolean, points: number }[]} rows
 * @property {string[]} last_crosses
 * @property {boolean} had_penalty
 */

/**
 * @typedef {object} Choice
 * @property {number} gain
 * @property {string[]} given_up
 * @property {string | null} confirm
 * @property {string} pass
 * @property {boolean} pass_costs
 * @property {Tap[]} taps
 * @property {SumButton[]} white
 * @property {SumButton[][]} colour
 */

/**
 * @typedef {object} Tap
 * @property {string} cross
 * @property {string} play
 * @property {boolean} is_white
 * @property {boolean} is_picked
 * @property {boolean} locks
 * @property {number[]} skips
 */

/** @typedef {{ colour: string, number: number | null, is_used: boolean, tap: Tap | null }} SumButton */
