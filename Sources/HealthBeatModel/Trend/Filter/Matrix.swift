/// Three numbers, one for each thing that the trend's filters track. It is also a row of a matrix.
struct StateVector {
  /// The true weight, under the water and the scale's error.
  var level: Double
  /// How far the level moves in a day.
  var rate: Double
  /// The passing weight of water and food.
  var water: Double

  static let zero = StateVector(level: 0, rate: 0, water: 0)

  static func + (left: StateVector, right: StateVector) -> StateVector {
    StateVector(
      level: left.level + right.level, rate: left.rate + right.rate, water: left.water + right.water
    )
  }

  static func - (left: StateVector, right: StateVector) -> StateVector { left + right * -1 }

  static func * (vector: StateVector, factor: Double) -> StateVector {
    StateVector(
      level: vector.level * factor, rate: vector.rate * factor, water: vector.water * factor)
  }

  func dot(_ other: StateVector) -> Double {
    level * other.level + rate * other.rate + water * other.water
  }

  fileprivate func cross(_ other: StateVector) -> StateVector {
    StateVector(
      level: rate * other.water - water * other.rate,
      rate: water * other.level - level * other.water,
      water: level * other.rate - rate * other.level)
  }
}

/// A 3×3 matrix over the level, the rate and the water. Each property is one row.
struct Matrix {
  var level: StateVector
  var rate: StateVector
  var water: StateVector

  static let zero = Matrix(diagonal: .zero)
  static let identity = Matrix(diagonal: StateVector(level: 1, rate: 1, water: 1))

  var transposed: Matrix {
    Matrix(
      level: StateVector(level: level.level, rate: rate.level, water: water.level),
      rate: StateVector(level: level.rate, rate: rate.rate, water: water.rate),
      water: StateVector(level: level.water, rate: rate.water, water: water.water))
  }

  var inverse: Matrix {
    let cofactors = Matrix(
      level: rate.cross(water), rate: water.cross(level), water: level.cross(rate))
    let determinant = level.dot(cofactors.level)
    return cofactors.transposed * (1 / determinant)
  }

  /// The covariance that a state has once this matrix has been applied to it.
  func transforming(covariance: Matrix) -> Matrix { self * covariance * transposed }

  static func * (matrix: Matrix, vector: StateVector) -> StateVector {
    StateVector(
      level: matrix.level.dot(vector), rate: matrix.rate.dot(vector),
      water: matrix.water.dot(vector))
  }

  static func * (left: Matrix, right: Matrix) -> Matrix {
    let columns = right.transposed
    return Matrix(
      level: columns * left.level, rate: columns * left.rate, water: columns * left.water)
  }

  static func * (matrix: Matrix, factor: Double) -> Matrix {
    Matrix(level: matrix.level * factor, rate: matrix.rate * factor, water: matrix.water * factor)
  }

  static func + (left: Matrix, right: Matrix) -> Matrix {
    Matrix(
      level: left.level + right.level, rate: left.rate + right.rate, water: left.water + right.water
    )
  }
}

extension Matrix {
  init(diagonal: StateVector) {
    self.init(
      level: StateVector(level: diagonal.level, rate: 0, water: 0),
      rate: StateVector(level: 0, rate: diagonal.rate, water: 0),
      water: StateVector(level: 0, rate: 0, water: diagonal.water))
  }

  /// The outer product of a column and a row.
  init(column: StateVector, row: StateVector) {
    self.init(level: row * column.level, rate: row * column.rate, water: row * column.water)
  }
}
