// Uses each part of ink but its dice.
CONST FEE = 3
CONST GUIDE = "Odile"
VAR purse = 7
VAR friend = ""
VAR mixed = false
VAR afterwards = -> cloakroom
LIST Rooms = (foyer), maps, clocks = 5, attic
LIST Keys = brass, iron

# author: nobody
The museum   opens at {2 * 7 / 2}. # mood: calm # bell {purse}
It is <>
{purse > FEE: free enough|dear}<>
, says {GUIDE}.
-> desk

=== desk ===
- (queue) {&Tick|Tock}{!, you wait|, you wait again}.
* (ticket) {purse >= FEE} [Pay {FEE} coins # till] You pay.
  ~ spend(purse, FEE)
  * * "A map[."], please."
      ~ Rooms += maps
  * * [No map]
  - - You have {spelt(purse)} left.
+ [{Ask|Ask again} for {name()}]
  ~ friend = "Bo"
  -> queue
* {TURNS() > 1} [Leave] -> afterwards
- -> cafe(purse, -> galleries) -> galleries

=== cafe(ref money, -> way) ===
~ temp before = money
~ money--
From {before} to {money}. {friend == "Bo": {friend} waves.}
{ money > 5:
  ->-> way
}
* {not desk.ticket} Sneak out ->->
* -> rest
= rest
Nothing to do, {TURNS_SINCE(-> desk.ticket)} turns on.
->->

=== galleries ===
<- doors(LIST_INVERT(Rooms))
+ {CHOICE_COUNT() < 3} [Count] -> sums
* [Go home] -> afterwards

= doors(left)
~ temp room = LIST_MIN(left)
{ left:
  <- doors(left - room)
  + [To the {room} ({LIST_VALUE(room)})]
    ~ Rooms += room
    Seen: {Rooms}.
    -> galleries
}
-> DONE

=== sums ===
~ temp key = Keys()
{LIST_ALL(key)}; {LIST_RANGE(LIST_ALL(Rooms), 2, 5)}; {brass + 1}; {Rooms(5)}; {(iron, foyer, attic)}.
{Rooms ? foyer} {Rooms !? (maps, attic)} {clocks > maps} {LIST_COUNT(Rooms ^ (foyer, brass))}
{mixed} <>
~ mixed = mixed + 2
{mixed} {twice(5)} {galleries} {READ_COUNT(afterwards)} {"x" + purse + "y"} {7 % 4 - -1}
{ purse:
- 3: three
- 6: six
- else: some
}
-> cloakroom

=== cloakroom ===
{cloakroom == 1: Goodbye.}
-> END

=== function spend(ref from, amount) ===
~ from -= amount

=== function twice(n) ===
~ temp total = 0
~ spend(total, -n)
~ spend(total, -n)
~ return total

=== function name() ===
{friend == "":a name|{friend}}

=== function spelt(n) ===
{
- n > 2:
  {spelt(n - 2)} and two
- n == 2: two
- else: one
}
