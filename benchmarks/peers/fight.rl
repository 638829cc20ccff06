# The benchmark fight in Rulebook: an action function for the game, driven by the same script.
# Bound and precondition checks are the compiler's own choice at --O2.

cls Card:
    Int count
    Int cost
    Int damage
    Int block

cls Tunables:
    Card[3] cards
    Int hand_size
    Int energy_max
    Int player_hp
    Int enemy_hp
    Int enemy_attack
    Int turn_limit

cls Piles:
    Int[16] deck
    Int size
    Int next
    Int[16] hand
    Int held

    fun refill(Int hand_size):
        while self.held < hand_size and self.next < self.size:
            self.hand[self.held] = self.deck[self.next]
            self.held = self.held + 1
            self.next = self.next + 1

    fun take(Int index):
        self.held = self.held - 1
        let at = index
        while at < self.held:
            self.hand[at] = self.hand[at + 1]
            at = at + 1

    fun deal(Tunables tunables, Int seed):
        let design = 0
        while design < 3:
            let made = 0
            while made < tunables.cards[design].count:
                self.deck[self.size] = design
                self.size = self.size + 1
                made = made + 1
            design = design + 1
        let x = seed
        let i = self.size - 1
        while i > 0:
            x = (x * 48271) % 2147483647
            let j = x % (i + 1)
            let card = self.deck[i]
            self.deck[i] = self.deck[j]
            self.deck[j] = card
            i = i - 1

act combat(ctx Tunables tunables, Int seed) -> Combat:
    frm piles : Piles
    piles.deal(tunables, seed)
    piles.refill(tunables.hand_size)
    frm turn = 1
    frm energy = tunables.energy_max
    frm block = 0
    frm player_hp = tunables.player_hp
    frm enemy_hp = tunables.enemy_hp
    frm played = 0
    while enemy_hp > 0 and player_hp > 0 and turn <= tunables.turn_limit:
        actions:
            act play(Int index) {
                index < piles.held and tunables.cards[piles.hand[index]].cost <= energy
            }
            let design = piles.hand[index]
            piles.take(index)
            energy = energy - tunables.cards[design].cost
            block = block + tunables.cards[design].block
            enemy_hp = enemy_hp - tunables.cards[design].damage
            played = played + 1
            act end_turn()
            if tunables.enemy_attack > block:
                player_hp = player_hp - (tunables.enemy_attack - block)
            if player_hp > 0:
                turn = turn + 1
                block = 0
                energy = tunables.energy_max
                piles.refill(tunables.hand_size)

fun fight(Tunables tunables, Int seed) -> Int:
    let game = combat(tunables, seed)
    let rejects = 0
    let step = 0
    while step < 24 and !game.is_done():
        let word = step % 4
        if word == 3:
            game.end_turn(tunables)
        else if can game.play(tunables, word % 2):
            game.play(tunables, word % 2)
        else:
            rejects = rejects + 1
        step = step + 1
    let won = 0
    if game.enemy_hp <= 0:
        won = 1
    return won + game.turn + game.played + rejects
