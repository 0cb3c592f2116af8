package org.puzzlebox.zuma.internal.bounded;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.internal.solve.Rules;

/**
 * Reads the moves off a grouping that has no late wall.
 *
 * <p>All played walls go in first. Then the groups vanish from the inside out: what lies beside a group, then its
 * gaps with the middle one last, so that no three of its walls meet early, and then its triggers.
 */
final class Schedule {
    private final Position position;
    private final Fronts fronts;
    /** The walls of all groups, left to right. */
    private final List<Wall> walls = new ArrayList<>();

    private final List<Move> moves = new ArrayList<>();

    private static final class Wall {
        final int colour;
        boolean present;

        Wall(int colour, boolean present) {
            this.colour = colour;
            this.present = present;
        }
    }

    private Schedule(Position position, Fronts fronts) {
        this.position = position;
        this.fronts = fronts;
    }

    /** Returns the moves, or nothing in the rare case that the walls can't be put in without setting off a run. */
    static Optional<List<Move>> of(Position position, Fronts fronts, int entry) {
        Schedule schedule = new Schedule(position, fronts);
        List<List<Wall>> groups = schedule.readStretch(entry);
        if (!schedule.playWalls()) {
            return Optional.empty();
        }
        groups.forEach(schedule::vanish);
        return Optional.of(schedule.moves);
    }

    /** Appends a stretch's walls, and returns its groups in the order in which they vanish. */
    private List<List<Wall>> readStretch(int entry) {
        if (entry == 0) {
            return new ArrayList<>();
        }
        List<Wall> group = new ArrayList<>();
        List<List<List<Wall>>> beforeWalls = new ArrayList<>();
        int choice;
        do {
            choice = fronts.choice(entry);
            if ((choice & Groupings.ADDS_WALL) != 0) {
                beforeWalls.add(readStretch(fronts.left(entry)));
                Wall wall = new Wall(choice & Groupings.COLOUR, (choice & Groupings.PLAYS_WALL) == 0);
                walls.add(wall);
                group.add(wall);
            }
            entry = fronts.right(entry);
        } while ((choice & Groupings.ENDS_GROUP) == 0);
        List<List<Wall>> order = beforeWalls.get(0);
        order.addAll(readStretch(entry));
        for (int gap : new int[] {1, 3, 2}) {
            if (gap < beforeWalls.size()) {
                order.addAll(beforeWalls.get(gap));
            }
        }
        order.add(group);
        return order;
    }

    /** A wall that would make a run waits until the walls that break that run are in. */
    private boolean playWalls() {
        boolean waiting = true;
        for (int before = -1; waiting && before < moves.size(); ) {
            before = moves.size();
            waiting = false;
            for (int i = 0; i < walls.size(); i++) {
                Wall wall = walls.get(i);
                if (!wall.present) {
                    wall.present = equalNeighbours(i, -1) + equalNeighbours(i, 1) + 1 < Rules.RUN;
                    waiting |= !wall.present;
                    if (wall.present) {
                        moves.add(position.move(wall.colour, placeOf(wall)));
                    }
                }
            }
        }
        return !waiting;
    }

    private int equalNeighbours(int index, int direction) {
        int count = 0;
        for (int i = index + direction; i >= 0 && i < walls.size(); i += direction) {
            if (walls.get(i).present) {
                if (walls.get(i).colour != walls.get(index).colour) {
                    break;
                }
                count++;
            }
        }
        return count;
    }

    private void vanish(List<Wall> group) {
        for (int balls = group.size(); balls < Rules.RUN; balls++) {
            moves.add(position.move(group.get(0).colour, placeOf(group.get(0))));
        }
        group.forEach(wall -> wall.present = false);
    }

    private int placeOf(Wall wall) {
        int place = 0;
        for (int i = 0; !walls.get(i).equals(wall); i++) {
            place += walls.get(i).present ? 1 : 0;
        }
        return place;
    }
}
