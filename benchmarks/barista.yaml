# A user's own skill: the drink orders of Picovoice's speech-to-intent benchmark, with that benchmark's slots.
name: coffee bar

skills:
  - name: order_drink
    phrasings:
      - "{*} {coffeeDrink} {*}"
      - "(can I get|may I have|I'd like|I want|make me|brew|pour) {*} {coffeeDrink} {*}"
    slots:
      coffeeDrink:
        [americano, cappuccino, coffee, drip coffee, espresso, house coffee, iced coffee, iced mocha, latte, mocha]
      roast:
        [dark roast, light roast, medium roast]
      size:
        [eight ounce, large, medium, sixteen ounce, small, twelve ounce, twenty ounce]
      numberOfShots:
        [double shot, single shot, triple shot]
      milkAmount:
        [a bit of almond milk, a bit of cream, a bit of milk, a bit of skim milk, a bit of soy milk,
         a bit of whole milk, a little bit of almond milk, a little bit of cream, a little bit of milk,
         a little bit of skim milk, a little bit of soy milk, a little bit of whole milk, a lot of almond milk,
         a lot of cream, a lot of milk, a lot of skim milk, a lot of soy milk, a lot of whole milk, almond milk,
         cream, lots of almond milk, lots of cream, lots of milk, lots of skim milk, lots of soy milk,
         lots of whole milk, milk, skim milk, some almond milk, some cream, some milk, some skim milk, some soy milk,
         some whole milk, soy milk, whole milk]
      sugarAmount:
        [a bit of brown sugar, a bit of sugar, a bit of sweetener, a little bit of brown sugar, a little bit of sugar,
         a little bit of sweetener, a lot of brown sugar, a lot of sugar, a lot of sweetener, brown sugar,
         lots of brown sugar, lots of sugar, lots of sweetener, some brown sugar, some sugar, some sweetener, sugar,
         sweetener]
    send: order_drink
    say: Coming right up.
